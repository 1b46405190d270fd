package planescope.validation.syntax;

import java.util.Optional;

/** An address with a prefix length. The bits after the prefix need not be zero. */
public record Cidr(IpAddress address, int prefixLength) {
  public static Optional<Cidr> parse(String text, boolean sloppy) {
    int slash = text.indexOf('/');
    var length = text.substring(slash + 1);
    if (slash < 0 || !length.matches(sloppy ? "0*\\d{1,3}" : "0|[1-9]\\d{0,2}")) {
      return Optional.empty();
    }
    return IpAddress.parse(text.substring(0, slash), sloppy)
        .map(address -> new Cidr(address, Integer.parseInt(length)))
        .filter(cidr -> cidr.prefixLength() <= cidr.address().bits());
  }

  public Cidr masked() {
    int hostBits = address.bits() - prefixLength;
    return new Cidr(
        new IpAddress(address.value().shiftRight(hostBits).shiftLeft(hostBits), address.bits()),
        prefixLength);
  }

  public boolean contains(IpAddress other) {
    return other.bits() == address.bits()
        && new Cidr(other, prefixLength).masked().equals(masked());
  }

  @Override
  public String toString() {
    return address + "/" + prefixLength;
  }
}
