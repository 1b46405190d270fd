package planescope.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import planescope.testing.Unchecked;

/**
 * A window in a process of its own, with a {@link Probe} in it and settings that nothing else has.
 */
final class Subject implements AutoCloseable {
  private final Process process;
  private final BufferedReader answers;

  Subject(Rig rig, String... arguments) {
    this(rig, rig.image().command(Stream.of(rig.classes())), Probe.class, arguments);
  }

  Subject(Rig rig, List<String> java, Class<?> main, String... arguments) {
    var builder =
        rig.process(
            Stream.of(java.stream(), Stream.of(main.getName()), Stream.of(arguments))
                .flatMap(words -> words)
                .toList());
    process = Unchecked.get(builder.redirectError(ProcessBuilder.Redirect.INHERIT)::start);
    answers = process.inputReader(UTF_8);
  }

  static Subject floor(Rig rig, String... arguments) {
    return new Subject(rig, rig.image().command(Stream.of(rig.classes())), Floor.class, arguments);
  }

  /** The probe's times, in milliseconds. */
  List<Double> ask(String order, int amount) {
    var answer =
        Unchecked.get(
            () -> {
              process.getOutputStream().write((order + " " + amount + "\n").getBytes(UTF_8));
              process.getOutputStream().flush();
              return answers.readLine();
            });
    if (answer == null) {
      throw new IllegalStateException("The window ended during \"" + order + "\".");
    }
    return Arrays.stream(answer.split(" ")).map(nanos -> Long.parseLong(nanos) / 1e6).toList();
  }

  double peakMebibytes() {
    return Peers.peakMebibytes(process.pid()).orElseThrow();
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }
}
