package planescope.plane.live.net;

import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.List;

/**
 * The names that an authority may vouch for, as in checkNameConstraints of Go's crypto/x509.
 *
 * @param hasUnknownForms whether it also constrains names that Go does not, such as directory names
 */
record NameConstraints(
    List<CertificateName> permitted, List<CertificateName> excluded, boolean hasUnknownForms) {
  static final String EXTENSION = "2.5.29.30";

  static NameConstraints of(X509Certificate authority) throws CertificateException {
    var permitted = new ArrayList<CertificateName>();
    var excluded = new ArrayList<CertificateName>();
    boolean hasUnknownForms = false;
    for (var subtrees : Der.itemsOf(authority, EXTENSION)) {
      for (var subtree : subtrees.children()) {
        var name = CertificateName.of(subtree.first());
        name.ifPresent((subtrees.tag() == 0 ? permitted : excluded)::add);
        hasUnknownForms |= name.isEmpty();
      }
    }
    return new NameConstraints(permitted, excluded, hasUnknownForms);
  }

  /** Every name of a certificate counts, and not only the one that was dialled. */
  void check(X509Certificate certificate, String authority) throws CertificateException {
    for (var name : CertificateName.claimedBy(certificate)) {
      for (var constraint : ofForm(excluded, name)) {
        if (name.isWithin(constraint) || name.canStandFor(constraint)) {
          throw new CertificateException(
              "the name constraints of " + authority + " exclude " + name + ".");
        }
      }
      var limits = ofForm(permitted, name);
      boolean isPermitted = limits.isEmpty();
      for (var constraint : limits) {
        isPermitted |= name.isWithin(constraint);
      }
      if (!isPermitted) {
        throw new CertificateException(
            "the name constraints of " + authority + " do not permit " + name + ".");
      }
    }
  }

  private static List<CertificateName> ofForm(List<CertificateName> all, CertificateName name) {
    return all.stream().filter(constraint -> constraint.form() == name.form()).toList();
  }
}
