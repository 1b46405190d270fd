package planescope.plane.live;

import io.fabric8.kubernetes.api.model.PodBuilder;
import io.fabric8.kubernetes.api.model.Status;
import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.ConfigBuilder;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientBuilder;
import io.fabric8.kubernetes.client.dsl.ExecListener;
import io.fabric8.kubernetes.client.dsl.ExecWatch;
import io.fabric8.kubernetes.client.dsl.PodResource;
import io.fabric8.kubernetes.client.utils.KubernetesSerialization;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.ByteChannel;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import org.jspecify.annotations.Nullable;
import planescope.model.ObjectName;
import planescope.plane.PlaneException;
import planescope.plane.PodStreams;
import planescope.support.Tasks;
import planescope.support.Words;

/** Shells and port forwards, in the protocols that fabric8 speaks with the API server. */
record LivePodStreams(Connection connection, ApiRoot root) implements PodStreams {
  /** Slow to make, and the same for every client. */
  private static final KubernetesSerialization SERIALIZATION = new KubernetesSerialization();

  private KubernetesClient client() {
    var config =
        new ConfigBuilder(Config.empty())
            .withMasterUrl(connection.context().host() + root.path())
            .withRequestRetryBackoffLimit(0)
            .build();
    return new KubernetesClientBuilder()
        .withConfig(config)
        .withKubernetesSerialization(SERIALIZATION)
        .withHttpClientFactory(new GatedClient.Source(connection))
        .withTaskExecutor(work -> Tasks.start("pod stream", work))
        .build();
  }

  /** Given an object, fabric8 does not read the Pod first. */
  private static PodResource pod(KubernetesClient client, ObjectName name, String container) {
    return client
        .pods()
        .resource(
            new PodBuilder()
                .withNewMetadata()
                .withNamespace(name.namespace())
                .withName(name.name())
                .endMetadata()
                .withNewSpec()
                .addNewContainer()
                .withName(container)
                .endContainer()
                .endSpec()
                .build());
  }

  @Override
  public Exec exec(ObjectName pod, String container, List<String> command, OutputStream output) {
    var client = client();
    var status = new ExitStatus();
    try {
      var watch =
          pod(client, pod, container)
              .inContainer(container)
              .redirectingInput()
              .writingOutput(output)
              .withTTY()
              .usingListener(status)
              .withReadyWaitTimeout(0)
              .exec(command.toArray(String[]::new));
      return new Running(connection, client, watch, status);
    } catch (RuntimeException e) {
      client.close();
      throw explain(e);
    }
  }

  /** Keeps the server's words for a command that has no exit code. */
  private static final class ExitStatus implements ExecListener {
    private volatile String message = "The server gave no reason.";

    @Override
    public void onExit(int code, @Nullable Status status) {
      if (status != null && status.getMessage() != null) {
        message = Words.shorten(status.getMessage(), 600);
      }
    }

    @Override
    public void onClose(int code, String reason) {}
  }

  private record Running(
      Connection connection, KubernetesClient client, ExecWatch watch, ExitStatus status)
      implements Exec {
    @Override
    public void write(byte[] input) {
      if (connection.isReadOnly()) {
        throw new PlaneException(
            PlaneException.Reason.READ_ONLY, "The context is now marked read-only.");
      }
      try {
        watch.getInput().write(input);
        watch.getInput().flush();
      } catch (IOException | RuntimeException e) {
        throw explain(e);
      }
    }

    @Override
    public void resize(int columns, int rows) {
      watch.resize(columns, rows);
    }

    @Override
    public int awaitExit() {
      try {
        var code = watch.exitCode().get();
        if (code == null) {
          throw new PlaneException(
              PlaneException.Reason.NO_ANSWER, "The connection to the container was closed.");
        } else if (code < 0) {
          throw new PlaneException(
              PlaneException.Reason.UNAVAILABLE, "The command could not run. " + status.message);
        }
        return code;
      } catch (InterruptedException _) {
        throw PlaneException.cancelled();
      } catch (ExecutionException e) {
        throw explain(e);
      }
    }

    @Override
    public void close() {
      watch.close();
      client.close();
    }
  }

  @Override
  public void forward(ObjectName pod, int port, ByteChannel local) {
    try (var client = client();
        var channel = new ForwardedChannel(local);
        var forward = pod(client, pod, "").portForward(port, channel, channel)) {
      channel.awaitEnd();
      for (var failure : forward.getServerThrowables()) {
        throw explain(failure);
      }
    } catch (IOException e) {
      throw explain(e);
    }
  }

  private static PlaneException explain(Throwable failure) {
    var innermost = failure;
    for (var cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof PlaneException known) {
        return known;
      }
      innermost = cause;
    }
    var detail =
        Objects.requireNonNullElse(innermost.getMessage(), innermost.getClass().getSimpleName());
    return new PlaneException(
        PlaneException.Reason.NO_ANSWER,
        "The connection to the Pod failed: "
            + Words.sentence(
                Words.shorten(
                    detail.replace("Received an error from the remote socket ", ""), 600)));
  }
}
