package planescope.plane.live.net;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.math.BigInteger;
import java.security.InvalidKeyException;
import java.security.NoSuchAlgorithmException;
import java.security.Principal;
import java.security.Provider;
import java.security.PublicKey;
import java.security.Security;
import java.security.Signature;
import java.security.SignatureException;
import java.security.cert.CRL;
import java.security.cert.CRLException;
import java.security.cert.Certificate;
import java.security.cert.CertificateException;
import java.security.cert.CertificateExpiredException;
import java.security.cert.CertificateFactory;
import java.security.cert.CertificateFactorySpi;
import java.security.cert.CertificateNotYetValidException;
import java.security.cert.CertificateParsingException;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.security.auth.x500.X500Principal;

/**
 * A certificate whose issuer or subject is an empty name, which Go accepts and the JDK won't parse.
 * The JDK reads a copy with the names filled in, and the signature is checked on the original.
 */
final class NamelessCertificate extends X509Certificate {
  private static final String PROVIDER = "Planescope";
  private static final int SEQUENCE = 0x30;
  private static final int EXPLICIT_VERSION = 0xA0;

  private final byte[] encoded;
  private final byte[] signed;
  private final X509Certificate named;

  private NamelessCertificate(byte[] encoded, byte[] signed, X509Certificate named) {
    this.encoded = encoded;
    this.signed = signed;
    this.named = named;
  }

  static X509Certificate parse(byte[] encoded) throws CertificateException {
    try {
      return byTheJdk(encoded);
    } catch (CertificateException e) {
      if (!String.valueOf(e.getMessage())
          .matches("(?is).*(empty issuer|empty subject|subject field is empty).*")) {
        throw e;
      }
      var parts = new ArrayList<>(Der.of(encoded).children().stream().map(Der::encoded).toList());
      var signed = parts.getFirst();
      var fields = new ArrayList<>(Der.of(signed).children().stream().map(Der::encoded).toList());
      int issuer = Byte.toUnsignedInt(fields.getFirst()[0]) == EXPLICIT_VERSION ? 3 : 2;
      for (int name : List.of(issuer, issuer + 2)) {
        if (name < fields.size() && fields.get(name).length == 2) {
          fields.set(name, new X500Principal("CN=(no name)").getEncoded());
        }
      }
      parts.set(0, Der.encode(SEQUENCE, fields));
      return new NamelessCertificate(encoded, signed, byTheJdk(Der.encode(SEQUENCE, parts)));
    }
  }

  private static X509Certificate byTheJdk(byte[] encoded) throws CertificateException {
    return (X509Certificate) jdk().generateCertificate(new ByteArrayInputStream(encoded));
  }

  private static CertificateFactory jdk() throws CertificateException {
    return CertificateFactory.getInstance("X.509", Security.getProvider("SUN"));
  }

  /** A handshake takes its parser from the first provider that has one. */
  static void install() {
    Security.insertProviderAt(new FactoryProvider(), 1);
  }

  private static final class FactoryProvider extends Provider {
    FactoryProvider() {
      super(PROVIDER, "1", "Reads certificates that have an empty name");
      putService(
          new Service(
              this, "CertificateFactory", "X.509", Factory.class.getName(), List.of(), Map.of()) {
            @Override
            public Object newInstance(Object unused) {
              return new Factory();
            }
          });
    }
  }

  private static final class Factory extends CertificateFactorySpi {
    @Override
    public Certificate engineGenerateCertificate(InputStream in) throws CertificateException {
      // A handshake gives one certificate in an array. Any other stream may hold more.
      if (in instanceof ByteArrayInputStream array) {
        array.mark(0);
        var bytes = array.readAllBytes();
        if (Der.isOneValue(bytes)) {
          return parse(bytes);
        }
        array.reset();
      }
      return jdk().generateCertificate(in);
    }

    @Override
    public Collection<? extends Certificate> engineGenerateCertificates(InputStream in)
        throws CertificateException {
      return jdk().generateCertificates(in);
    }

    @Override
    public java.security.cert.CertPath engineGenerateCertPath(List<? extends Certificate> chain)
        throws CertificateException {
      return jdk().generateCertPath(chain);
    }

    @Override
    public CRL engineGenerateCRL(InputStream in) throws CRLException {
      throw new CRLException("Revocation lists are not read.");
    }

    @Override
    public Collection<? extends CRL> engineGenerateCRLs(InputStream in) throws CRLException {
      throw new CRLException("Revocation lists are not read.");
    }
  }

  @Override
  public void verify(PublicKey key)
      throws NoSuchAlgorithmException, InvalidKeyException, SignatureException {
    var signature = Signature.getInstance(getSigAlgName());
    signature.initVerify(key);
    signature.update(signed);
    if (!signature.verify(getSignature())) {
      throw new SignatureException("The signature does not match.");
    }
  }

  @Override
  public void verify(PublicKey key, String provider)
      throws NoSuchAlgorithmException, InvalidKeyException, SignatureException {
    verify(key);
  }

  @Override
  public byte[] getEncoded() {
    return encoded.clone();
  }

  @Override
  public byte[] getTBSCertificate() {
    return signed.clone();
  }

  @Override
  public X500Principal getIssuerX500Principal() {
    return named.getIssuerX500Principal();
  }

  @Override
  public X500Principal getSubjectX500Principal() {
    return named.getSubjectX500Principal();
  }

  @SuppressWarnings("deprecation")
  @Override
  public Principal getIssuerDN() {
    return getIssuerX500Principal();
  }

  @SuppressWarnings("deprecation")
  @Override
  public Principal getSubjectDN() {
    return getSubjectX500Principal();
  }

  @Override
  public List<String> getExtendedKeyUsage() throws CertificateParsingException {
    return named.getExtendedKeyUsage();
  }

  @Override
  public void checkValidity() throws CertificateExpiredException, CertificateNotYetValidException {
    named.checkValidity();
  }

  @Override
  public void checkValidity(Date date)
      throws CertificateExpiredException, CertificateNotYetValidException {
    named.checkValidity(date);
  }

  @Override
  public int getVersion() {
    return named.getVersion();
  }

  @Override
  public BigInteger getSerialNumber() {
    return named.getSerialNumber();
  }

  @Override
  public Date getNotBefore() {
    return named.getNotBefore();
  }

  @Override
  public Date getNotAfter() {
    return named.getNotAfter();
  }

  @Override
  public byte[] getSignature() {
    return named.getSignature();
  }

  @Override
  public String getSigAlgName() {
    return named.getSigAlgName();
  }

  @Override
  public String getSigAlgOID() {
    return named.getSigAlgOID();
  }

  @Override
  public byte[] getSigAlgParams() {
    return named.getSigAlgParams();
  }

  @Override
  public boolean[] getIssuerUniqueID() {
    return named.getIssuerUniqueID();
  }

  @Override
  public boolean[] getSubjectUniqueID() {
    return named.getSubjectUniqueID();
  }

  @Override
  public boolean[] getKeyUsage() {
    return named.getKeyUsage();
  }

  @Override
  public int getBasicConstraints() {
    return named.getBasicConstraints();
  }

  @Override
  public PublicKey getPublicKey() {
    return named.getPublicKey();
  }

  @Override
  public boolean hasUnsupportedCriticalExtension() {
    return named.hasUnsupportedCriticalExtension();
  }

  @Override
  public Set<String> getCriticalExtensionOIDs() {
    return named.getCriticalExtensionOIDs();
  }

  @Override
  public Set<String> getNonCriticalExtensionOIDs() {
    return named.getNonCriticalExtensionOIDs();
  }

  @Override
  public byte[] getExtensionValue(String oid) {
    return named.getExtensionValue(oid);
  }

  @Override
  public String toString() {
    return named.toString();
  }
}
