package planescope.plane.live.net;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.Security;
import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import javax.net.ssl.TrustManagerFactory;
import javax.net.ssl.X509ExtendedTrustManager;
import planescope.plane.live.kubeconfig.Section;

/** Which server certificates are accepted. */
public final class Trust {
  private static final Pattern PEM =
      Pattern.compile("-----BEGIN CERTIFICATE-----(.*?)-----END CERTIFICATE-----", Pattern.DOTALL);
  private static final Trust ANYTHING = new Trust(List.of());
  private static final List<String> UNIX_BUNDLES =
      List.of(
          "/etc/ssl/certs/ca-certificates.crt",
          "/etc/pki/tls/certs/ca-bundle.crt",
          "/etc/ssl/ca-bundle.pem",
          "/etc/ssl/cert.pem");
  private static final List<String> PLATFORM_STORES =
      List.of("Windows-ROOT", "KeychainStore", "KeychainStore-ROOT");

  private final List<X509Certificate> roots;

  private Trust(List<X509Certificate> roots) {
    this.roots = roots;
  }

  List<X509Certificate> roots() {
    return roots;
  }

  boolean acceptsAnything() {
    return this == ANYTHING;
  }

  /** For insecure-skip-tls-verify. */
  public static Trust anything() {
    return ANYTHING;
  }

  /** Only the given authorities; with none given, those that the operating system trusts. */
  public static Trust of(String authorities, Map<String, String> environment) {
    try {
      return new Trust(
          authorities.isEmpty()
              ? systemRoots(environment)
              : certificates(authorities, "The certificate authority"));
    } catch (GeneralSecurityException | IOException e) {
      throw Section.refusal("The trusted certificates can't be loaded: " + e.getMessage());
    }
  }

  private static List<X509Certificate> systemRoots(Map<String, String> environment)
      throws GeneralSecurityException, IOException {
    var roots = new ArrayList<X509Certificate>();
    for (var type : PLATFORM_STORES) {
      if (Security.getProviders("KeyStore." + type) != null) {
        var store = KeyStore.getInstance(type);
        store.load(null, null);
        for (var alias : Collections.list(store.aliases())) {
          if (store.getCertificate(alias) instanceof X509Certificate root) {
            roots.add(root);
          }
        }
      }
    }
    var bundle = environment.getOrDefault("SSL_CERT_FILE", "");
    (bundle.isEmpty() ? UNIX_BUNDLES : List.of(bundle))
        .stream()
            .map(Path::of)
            .filter(Files::isReadable)
            .findFirst()
            .ifPresent(file -> roots.addAll(inFile(file)));
    for (var folder : environment.getOrDefault("SSL_CERT_DIR", "").split(File.pathSeparator, -1)) {
      if (!folder.isEmpty() && Files.isDirectory(Path.of(folder))) {
        try (var files = Files.list(Path.of(folder))) {
          files.forEach(file -> roots.addAll(inFile(file)));
        }
      }
    }
    // Where the system offers nothing, the Java runtime's own list is all there is.
    if (roots.isEmpty()) {
      var factory = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
      factory.init((KeyStore) null);
      return List.of(
          ((X509ExtendedTrustManager) factory.getTrustManagers()[0]).getAcceptedIssuers());
    }
    return roots.stream().distinct().toList();
  }

  private static List<X509Certificate> inFile(Path file) {
    try {
      return parse(Files.readString(file, StandardCharsets.ISO_8859_1));
    } catch (IOException _) {
      return List.of();
    }
  }

  static List<X509Certificate> certificates(String pem, String what) {
    var found = parse(pem);
    if (found.isEmpty()) {
      throw Section.refusal(what + " holds no readable PEM certificate.");
    }
    return found;
  }

  private static List<X509Certificate> parse(String pem) {
    var found = new ArrayList<X509Certificate>();
    for (var block = PEM.matcher(pem); block.find(); ) {
      try {
        found.add(NamelessCertificate.parse(Base64.getMimeDecoder().decode(block.group(1))));
      } catch (CertificateException | IllegalArgumentException _) {
        // As in Go, one bad entry does not spoil a bundle.
      }
    }
    return found;
  }
}
