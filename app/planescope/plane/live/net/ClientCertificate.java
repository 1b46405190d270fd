package planescope.plane.live.net;

import java.net.Socket;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.Principal;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.cert.X509Certificate;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.Base64;
import java.util.List;
import java.util.regex.Pattern;
import javax.net.ssl.KeyManager;
import javax.net.ssl.X509ExtendedKeyManager;
import org.jspecify.annotations.Nullable;
import planescope.plane.live.kubeconfig.Section;

/** A certificate chain and its private key, both as PEM. */
public record ClientCertificate(String chain, String key) {
  private static final Pattern KEY_BLOCK =
      Pattern.compile(
          "-----BEGIN ([^-\\n]*)PRIVATE KEY-----(.*?)-----END [^-\\n]*-----", Pattern.DOTALL);

  /** Offers this one certificate whatever issuers the server lists, as kubectl does. */
  KeyManager keyManager() {
    var certificates =
        Trust.certificates(chain, "The client certificate").toArray(X509Certificate[]::new);
    var privateKey = privateKey(certificates[0].getPublicKey());
    return new X509ExtendedKeyManager() {
      private static final String ALIAS = "client";

      @Override
      public X509Certificate[] getCertificateChain(String alias) {
        return certificates;
      }

      @Override
      public PrivateKey getPrivateKey(String alias) {
        return privateKey;
      }

      @Override
      public String[] getClientAliases(String keyType, Principal[] issuers) {
        return new String[] {ALIAS};
      }

      @Override
      public @Nullable String chooseClientAlias(
          String[] keyTypes, Principal[] issuers, Socket socket) {
        return List.of(keyTypes).contains(privateKey.getAlgorithm()) ? ALIAS : null;
      }

      @Override
      public String[] getServerAliases(String keyType, Principal[] issuers) {
        return new String[0];
      }

      @Override
      public @Nullable String chooseServerAlias(
          String keyType, Principal[] issuers, Socket socket) {
        return null;
      }
    };
  }

  /** As in Go, the key's label says nothing of its form. The certificate gives the algorithm. */
  private PrivateKey privateKey(PublicKey own) {
    var algorithm = own.getAlgorithm();
    var block = KEY_BLOCK.matcher(key);
    if (!block.find()) {
      throw Section.refusal("The client certificate has no client key in PEM form.");
    } else if (block.group(1).contains("ENCRYPTED") || block.group(2).contains("ENCRYPTED")) {
      throw Section.refusal("A client key with a passphrase is not supported.");
    }
    try {
      var der = Base64.getMimeDecoder().decode(block.group(2));
      var fields = Der.of(der).children();
      // PKCS#1 and SEC1 are what PKCS#8 wraps, together with the algorithm that the public key has
      // too.
      boolean isPkcs8 = fields.get(1).tag() == Der.SEQUENCE;
      var wrapped =
          isPkcs8
              ? der
              : Der.encode(
                  0x30,
                  List.of(
                      new byte[] {2, 1, 0},
                      Der.of(own.getEncoded()).first().encoded(),
                      Der.encode(4, List.of(der))));
      return KeyFactory.getInstance(algorithm).generatePrivate(new PKCS8EncodedKeySpec(wrapped));
    } catch (GeneralSecurityException | RuntimeException _) {
      throw Section.refusal(
          "The client key is damaged, or is not the "
              + algorithm
              + " key that its certificate needs.");
    }
  }

  @Override
  public String toString() {
    return "a client certificate";
  }
}
