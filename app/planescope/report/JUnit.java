package planescope.report;

import static java.util.stream.Collectors.joining;

import java.io.StringWriter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import planescope.support.Release;
import planescope.support.Words;

/** JUnit's XML, which CI systems show as test results. */
public final class JUnit {
  /** What became of a case. */
  public enum Outcome {
    PASSED,
    FAILURE,
    ERROR,
    SKIPPED
  }

  /** {@code lines} say why, or are the warnings of a case that passed. */
  public record Case(String group, String name, Outcome outcome, List<String> lines) {}

  private JUnit() {}

  public static String of(String title, List<Case> cases) {
    var text = new StringWriter();
    try {
      var xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
      xml.writeStartDocument("UTF-8", "1.0");
      xml.writeStartElement("testsuites");
      xml.writeStartElement("testsuite");
      xml.writeAttribute("name", title);
      xml.writeAttribute("tests", Integer.toString(cases.size()));
      for (var counted :
          List.of(
              Map.entry("failures", Outcome.FAILURE),
              Map.entry("errors", Outcome.ERROR),
              Map.entry("skipped", Outcome.SKIPPED))) {
        xml.writeAttribute(
            counted.getKey(),
            Long.toString(
                cases.stream().filter(each -> each.outcome() == counted.getValue()).count()));
      }
      xml.writeStartElement("properties");
      xml.writeEmptyElement("property");
      xml.writeAttribute("name", "planescope");
      xml.writeAttribute("value", Release.version());
      xml.writeEndElement();
      for (var each : cases) {
        write(each, xml);
      }
      xml.writeEndDocument();
      xml.close();
    } catch (XMLStreamException e) {
      throw new IllegalStateException(e);
    }
    return text.toString();
  }

  private static void write(Case each, XMLStreamWriter xml) throws XMLStreamException {
    xml.writeCharacters("\n");
    xml.writeStartElement("testcase");
    xml.writeAttribute("classname", legal(each.group()));
    xml.writeAttribute("name", legal(each.name()));
    if (each.outcome() != Outcome.PASSED || !each.lines().isEmpty()) {
      xml.writeStartElement(
          each.outcome() == Outcome.PASSED
              ? "system-out"
              : each.outcome().name().toLowerCase(Locale.ROOT));
      // Jenkins' schema allows no attribute on <skipped>.
      if (each.outcome() == Outcome.FAILURE || each.outcome() == Outcome.ERROR) {
        xml.writeAttribute("message", legal(each.lines().getFirst()));
      }
      xml.writeCharacters(each.lines().stream().map(JUnit::legal).collect(joining("\n")));
      xml.writeEndElement();
    }
    xml.writeEndElement();
  }

  /** XML has no way to write some characters, and the JDK's writer lets them through. */
  private static String legal(String text) {
    return Words.oneLine(text).replaceAll("[\\p{Cs}\\x{FFFE}\\x{FFFF}]", "?");
  }
}
