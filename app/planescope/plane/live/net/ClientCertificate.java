package planescope.plane.live.net;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.fabric8.kubernetes.client.internal.CertUtils;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.Socket;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.Principal;
import java.security.PrivateKey;
import java.security.cert.X509Certificate;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.Base64;
import java.util.List;
import java.util.regex.Pattern;
import javax.net.ssl.KeyManager;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.X509ExtendedKeyManager;
import org.jspecify.annotations.Nullable;
import planescope.plane.live.kubeconfig.Section;

/** A certificate chain and its private key, both as PEM. */
public record ClientCertificate(String chain, String key) {
  private static final Pattern KEY_BLOCK =
      Pattern.compile(
          "-----BEGIN ([A-Z ]*)PRIVATE KEY-----(.*?)-----END [A-Z ]*-----", Pattern.DOTALL);

  /** Offers this one certificate whatever issuers the server lists, as kubectl does. */
  KeyManager keyManager() {
    var certificates =
        Trust.certificates(chain, "The client certificate").toArray(X509Certificate[]::new);
    var privateKey = privateKey(certificates[0].getPublicKey().getAlgorithm());
    return new X509ExtendedKeyManager() {
      private static final String ALIAS = "client";

      @Override
      public @Nullable String chooseEngineClientAlias(
          String[] keyTypes, Principal[] issuers, SSLEngine engine) {
        return List.of(keyTypes).contains(privateKey.getAlgorithm()) ? ALIAS : null;
      }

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
      public String chooseClientAlias(String[] keyTypes, Principal[] issuers, Socket socket) {
        return ALIAS;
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

  /** The certificate gives the algorithm, which a PKCS#8 header does not. */
  private PrivateKey privateKey(String algorithm) {
    var block = KEY_BLOCK.matcher(key);
    if (!block.find()) {
      throw Section.refusal("The client certificate has no client key in PEM form.");
    } else if (block.group(1).contains("ENCRYPTED") || block.group(2).contains("ENCRYPTED")) {
      throw Section.refusal("A client key with a passphrase is not supported.");
    }
    try {
      if (block.group(1).isEmpty()) {
        var der = Base64.getMimeDecoder().decode(block.group(2));
        return KeyFactory.getInstance(algorithm).generatePrivate(new PKCS8EncodedKeySpec(der));
      }
      // The JDK reads neither PKCS#1 nor SEC1; fabric8 does, but only into a key store.
      var unused = "unused".toCharArray();
      var store =
          CertUtils.createKeyStore(
              new ByteArrayInputStream(chain.getBytes(UTF_8)),
              new ByteArrayInputStream(block.group().getBytes(UTF_8)),
              algorithm,
              unused,
              null,
              unused);
      return (PrivateKey) store.getKey(store.aliases().nextElement(), unused);
    } catch (GeneralSecurityException | IOException | RuntimeException _) {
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
