package planescope.testing;

import java.math.BigInteger;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.KeyStore;
import java.security.cert.X509Certificate;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Date;
import java.util.List;
import java.util.UUID;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.x500.X500Name;
import org.bouncycastle.asn1.x509.BasicConstraints;
import org.bouncycastle.asn1.x509.Extension;
import org.bouncycastle.asn1.x509.GeneralName;
import org.bouncycastle.asn1.x509.GeneralNames;
import org.bouncycastle.cert.jcajce.JcaX509CertificateConverter;
import org.bouncycastle.cert.jcajce.JcaX509v3CertificateBuilder;
import org.bouncycastle.operator.jcajce.JcaContentSignerBuilder;

/** Describes a certificate that may be faulty in any way. {@link Pki} makes the sound ones. */
public final class Certificate {
  /** A signed certificate, followed by its intermediate certificates, without the root. */
  public record Signed(List<X509Certificate> chain, X500Name name, KeyPair keys, boolean isRoot) {
    public String pem() {
      return new Pki.Identity(chain.getFirst(), keys.getPrivate()).certificatePem();
    }

    /** For a server that presents it. */
    public SSLContext tls() {
      return Unchecked.get(
          () -> {
            var store = KeyStore.getInstance("JKS");
            store.load(null, null);
            store.setKeyEntry(
                "own", keys.getPrivate(), new char[0], chain.toArray(X509Certificate[]::new));
            var managers = KeyManagerFactory.getInstance("SunX509");
            managers.init(store, new char[0]);
            var tls = SSLContext.getInstance("TLS");
            tls.init(managers.getKeyManagers(), null, null);
            return tls;
          });
    }
  }

  private final X500Name name;
  private final KeyPair keys =
      Unchecked.get(
          () -> {
            var generator = KeyPairGenerator.getInstance("EC");
            generator.initialize(256);
            return generator.generateKeyPair();
          });
  private final List<Extension> extensions = new ArrayList<>();
  private Instant start = Instant.now().minus(Duration.ofDays(1));
  private BigInteger serial = BigInteger.ONE;
  private String algorithm = "SHA256withECDSA";

  public Certificate(String commonName) {
    this.name = new X500Name("CN=" + commonName);
  }

  public static Certificate authority() {
    return new Certificate("authority " + UUID.randomUUID())
        .with(Extension.basicConstraints, new BasicConstraints(true));
  }

  public static Certificate server(GeneralName... names) {
    return new Certificate("server")
        .with(Extension.subjectAlternativeName, new GeneralNames(names));
  }

  /** Adds a critical extension. */
  public Certificate with(ASN1ObjectIdentifier id, ASN1Encodable value) {
    extensions.add(Unchecked.get(() -> Extension.create(id, true, value)));
    return this;
  }

  /** It lasts two days. */
  public Certificate startingInDays(int days) {
    start = Instant.now().plus(Duration.ofDays(days));
    return this;
  }

  public Certificate serial(long number) {
    serial = BigInteger.valueOf(number);
    return this;
  }

  public Certificate algorithm(String signature) {
    algorithm = signature;
    return this;
  }

  public Signed selfSigned() {
    return new Signed(List.of(sign(name, keys)), name, keys, true);
  }

  public Signed signedBy(Signed issuer) {
    var chain = new ArrayList<>(List.of(sign(issuer.name(), issuer.keys())));
    if (!issuer.isRoot()) {
      chain.addAll(issuer.chain());
    }
    return new Signed(chain, name, keys, false);
  }

  private X509Certificate sign(X500Name issuer, KeyPair issuerKeys) {
    return Unchecked.get(
        () -> {
          var builder =
              new JcaX509v3CertificateBuilder(
                  issuer,
                  serial,
                  Date.from(start),
                  Date.from(start.plus(Duration.ofDays(2))),
                  name,
                  keys.getPublic());
          for (var extension : extensions) {
            builder.addExtension(extension);
          }
          var signer = new JcaContentSignerBuilder(algorithm).build(issuerKeys.getPrivate());
          return new JcaX509CertificateConverter().getCertificate(builder.build(signer));
        });
  }
}
