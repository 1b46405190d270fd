package planescope.plane.live.net;

import static org.assertj.core.api.Assertions.assertThat;
import static planescope.testing.Failures.assertFails;

import java.nio.file.Path;
import java.security.Signature;
import java.util.List;
import java.util.Map;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1Sequence;
import org.bouncycastle.asn1.DERBitString;
import org.bouncycastle.asn1.DERSequence;
import org.bouncycastle.asn1.x509.GeneralName;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import planescope.plane.PlaneException;
import planescope.testing.Certificate;
import planescope.testing.Front;
import planescope.testing.Kubeconfigs;
import planescope.testing.Sources;
import planescope.testing.Values;

class NamelessCertificateTest {
  private static final int ISSUER = 3;
  private static final int SUBJECT = 5;

  @AutoClose private final Sources sources = new Sources();
  @TempDir Path folder;

  /**
   * No library builds such a certificate, so the names are cut out and the rest is signed again.
   */
  private static Certificate.Signed without(
      Certificate.Signed original, Certificate.Signed signer, int... names) throws Exception {
    var parts = ASN1Sequence.getInstance(original.chain().getFirst().getEncoded()).toArray();
    var fields = ASN1Sequence.getInstance(parts[0]).toArray();
    for (int name : names) {
      fields[name] = new DERSequence();
    }
    var signed = new DERSequence(fields);
    var signature = Signature.getInstance("SHA256withECDSA");
    signature.initSign(signer.keys().getPrivate());
    signature.update(signed.getEncoded());
    var whole =
        new DERSequence(new ASN1Encodable[] {signed, parts[1], new DERBitString(signature.sign())});
    return new Certificate.Signed(
        List.of(NamelessCertificate.parse(whole.getEncoded())),
        original.name(),
        original.keys(),
        original.isRoot());
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void anAuthorityWithAnEmptyNameVouchesOnlyForWhatItSigned(boolean isItsOwn) throws Exception {
    var root = Certificate.authority().selfSigned();
    var signer = isItsOwn ? root : Certificate.authority().selfSigned();
    var leaf =
        Certificate.server(new GeneralName(GeneralName.iPAddress, "127.0.0.1")).signedBy(signer);
    try (var front = new Front(without(leaf, signer, ISSUER).tls())) {
      front.when(_ -> true, Front.answer(200, "{\"gitVersion\": \"v1\"}"));
      var cluster =
          "server: '%s', certificate-authority-data: %s"
              .formatted(front.url(), Values.base64(without(root, root, ISSUER, SUBJECT).pem()));
      var plane =
          sources.plane(
              Values.write(folder.resolve("kubeconfig"), Kubeconfigs.text(cluster, "token: x")),
              Map.of());
      if (isItsOwn) {
        assertThat(plane.serverVersion()).isEqualTo("v1");
      } else {
        assertFails(plane::serverVersion, PlaneException.Reason.TLS);
      }
    }
  }
}
