package planescope.data;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import planescope.model.Health;
import planescope.model.Json;
import planescope.model.ObjectName;
import planescope.model.Resource;
import planescope.plane.ObjectRef;
import planescope.plane.PlaneObject;
import planescope.testing.Kinds;
import planescope.testing.Pki;
import planescope.testing.Unchecked;
import planescope.testing.Values;

class DataEntryTest {
  private static PlaneObject secret(Map<String, byte[]> values) {
    var json = Json.object().put("apiVersion", "v1").put("kind", "Secret");
    values.forEach(
        (key, value) ->
            Json.child(json, "data").put(key, Base64.getEncoder().encodeToString(value)));
    return new PlaneObject(
        new ObjectRef(null, Kinds.SECRETS, new ObjectName("a", "b")), null, new Resource(json));
  }

  private static DataEntry entryOf(byte[] value) {
    return DataEntry.of(secret(Map.of("key", value)).object()).getFirst();
  }

  @Test
  void anEditKeepsEveryByteThatTheUserLeftAlone() {
    for (var text : List.of("plain", "", "line\n", "a\r\nb\r\n", "\uFEFFgrüße 🙂\t ", " \n\n")) {
      var subject = secret(Map.of("key", text.getBytes(UTF_8)));
      var entry = DataEntry.of(subject.object()).getFirst();

      var edit = new DataEdits(subject).change(entry, entry.editableText().orElseThrow() + "!");

      assertThat(edit.object().text("data", "key")).isEqualTo(Values.base64(text + "!"));
    }
  }

  @Test
  void whatAnEditorWouldChangeIsNotEditable() {
    assertThat(Stream.of("a\r\nb\n", "a\rb", "\033[31m"))
        .map(text -> entryOf(text.getBytes(UTF_8)))
        .allMatch(entry -> entry.text().isPresent() && entry.editableText().isEmpty());
    assertThat(List.of(entryOf(new byte[] {(byte) 0xFF, 1}), entryOf(new byte[] {'a', 0})))
        .allMatch(entry -> entry.text().isEmpty() && entry.size() == 2);
  }

  @Test
  void certificatesAreFoundBesideAKeyAndInDer() {
    var identity = Pki.SHARED.server("api.demo.test");
    var bundle =
        entryOf(
            (identity.pkcs8() + identity.certificatePem() + Pki.SHARED.authorityPem())
                .getBytes(UTF_8));

    assertThat(bundle.certificates()).hasSize(2);
    var leaf = bundle.certificates().getFirst();
    assertThat(entryOf(Unchecked.get(identity.certificate()::getEncoded)).certificates())
        .containsExactly(leaf);
    assertThat(leaf.subject()).isEqualTo("CN=test server");
    assertThat(leaf.health(leaf.notAfter().minusSeconds(60)).word()).isEqualTo("Expires soon");
    assertThat(leaf.health(leaf.notAfter().plusSeconds(60))).isEqualTo(Health.error("Expired"));
  }

  @Test
  void aConfigMapsValueIsSecretOnlyIfItHoldsOne() {
    var json = Json.object().put("apiVersion", "v1").put("kind", "ConfigMap");
    json.putObject("data").put("key.pem", Pki.SHARED.admin("EC").pkcs8()).put("mode", "prod");

    assertThat(DataEntry.of(new Resource(json)))
        .map(DataEntry::isSecret)
        .containsExactly(true, false);
  }

  @Test
  void aNewKeyMustBeFreeAndValid() {
    var edits = new DataEdits(secret(Map.of("key", new byte[1])));

    assertThatThrownBy(() -> edits.add("key", "x")).hasMessage("The key key exists already.");
    assertThatThrownBy(() -> edits.add("a/b", "x")).hasMessageStartingWith("A key must be");
  }
}
