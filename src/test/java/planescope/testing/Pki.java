package planescope.testing;

import java.math.BigInteger;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.KeyStore;
import java.security.PrivateKey;
import java.security.SecureRandom;
import java.security.cert.Certificate;
import java.security.cert.X509Certificate;
import java.security.spec.ECGenParameterSpec;
import java.time.Instant;
import java.util.Arrays;
import java.util.Base64;
import java.util.Date;
import java.util.List;
import java.util.UUID;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.bouncycastle.asn1.pkcs.PrivateKeyInfo;
import org.bouncycastle.asn1.x500.X500Name;
import org.bouncycastle.asn1.x509.BasicConstraints;
import org.bouncycastle.asn1.x509.Extension;
import org.bouncycastle.asn1.x509.GeneralName;
import org.bouncycastle.asn1.x509.GeneralNames;
import org.bouncycastle.cert.jcajce.JcaX509CertificateConverter;
import org.bouncycastle.cert.jcajce.JcaX509v3CertificateBuilder;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.bouncycastle.operator.jcajce.JcaContentSignerBuilder;

/** A certificate authority that exists for one test run. */
public final class Pki {
  public static final Pki SHARED = new Pki();

  /** A certificate and its key. */
  public record Identity(X509Certificate certificate, PrivateKey key) {
    public String certificatePem() {
      return Unchecked.get(() -> pem("CERTIFICATE", certificate.getEncoded()));
    }

    public String pkcs8() {
      return pem("PRIVATE KEY", key.getEncoded());
    }

    /** PKCS#1 for RSA, SEC1 for EC. */
    public String traditional() {
      return Unchecked.get(
          () ->
              pem(
                  key.getAlgorithm() + " PRIVATE KEY",
                  PrivateKeyInfo.getInstance(key.getEncoded())
                      .parsePrivateKey()
                      .toASN1Primitive()
                      .getEncoded()));
    }
  }

  private final KeyPair keys = keys("EC");
  private final X500Name name = new X500Name("CN=test authority " + UUID.randomUUID());
  private final Identity authority = sign(name, keys, true, List.of());

  public String authorityPem() {
    return authority.certificatePem();
  }

  public Identity server(String... hosts) {
    var names =
        Arrays.stream(hosts)
            .map(
                host ->
                    new GeneralName(
                        host.matches("[\\d.]+") ? GeneralName.iPAddress : GeneralName.dNSName,
                        host))
            .toList();
    return sign(new X500Name("CN=test server"), keys("EC"), false, names);
  }

  public Identity admin(String algorithm) {
    return sign(
        new X500Name("O=system:masters,CN=certificate-admin"), keys(algorithm), false, List.of());
  }

  /** Trusts this authority, and presents the identity if one is given. */
  public SSLContext tls(Identity... identity) {
    return Unchecked.get(
        () -> {
          var store = KeyStore.getInstance("JKS");
          store.load(null, null);
          store.setCertificateEntry("authority", authority.certificate());
          for (var own : identity) {
            store.setKeyEntry("own", own.key(), new char[0], new Certificate[] {own.certificate()});
          }
          var keyManagers = KeyManagerFactory.getInstance("SunX509");
          keyManagers.init(store, new char[0]);
          var trust = TrustManagerFactory.getInstance("PKIX");
          trust.init(store);
          var tls = SSLContext.getInstance("TLS");
          tls.init(keyManagers.getKeyManagers(), trust.getTrustManagers(), null);
          return tls;
        });
  }

  private Identity sign(
      X500Name subject, KeyPair subjectKeys, boolean isAuthority, List<GeneralName> hosts) {
    return Unchecked.get(
        () -> {
          var now = Instant.now();
          var builder =
              new JcaX509v3CertificateBuilder(
                  name,
                  new BigInteger(63, new SecureRandom()),
                  Date.from(now.minusSeconds(3600)),
                  Date.from(now.plusSeconds(86400)),
                  subject,
                  subjectKeys.getPublic());
          builder.addExtension(Extension.basicConstraints, true, new BasicConstraints(isAuthority));
          if (!hosts.isEmpty()) {
            builder.addExtension(
                Extension.subjectAlternativeName,
                false,
                new GeneralNames(hosts.toArray(GeneralName[]::new)));
          }
          var signed =
              builder.build(
                  new JcaContentSignerBuilder("SHA256withECDSA").build(keys.getPrivate()));
          return new Identity(
              new JcaX509CertificateConverter().getCertificate(signed), subjectKeys.getPrivate());
        });
  }

  private static KeyPair keys(String algorithm) {
    return Unchecked.get(
        () -> {
          if (!algorithm.equals("EC")) {
            return KeyPairGenerator.getInstance(algorithm).generateKeyPair();
          }
          // Unlike the JDK, Bouncy Castle names the curve inside the key, as openssl does.
          var generator = KeyPairGenerator.getInstance("EC", new BouncyCastleProvider());
          generator.initialize(new ECGenParameterSpec("secp256r1"));
          return generator.generateKeyPair();
        });
  }

  private static String pem(String label, byte[] der) {
    return "-----BEGIN %s-----\n%s\n-----END %s-----\n"
        .formatted(label, Base64.getMimeEncoder(64, new byte[] {'\n'}).encodeToString(der), label);
  }
}
