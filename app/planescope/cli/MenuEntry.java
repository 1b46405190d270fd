package planescope.cli;

import java.util.List;

/** What an installer's menu entries start. */
public final class MenuEntry {
  /** A class of its own, since any argument would displace a launcher's --read-only. */
  public static final class Audit {
    private Audit() {}

    public static void main(String[] args) {
      Main.start(List.of(args), Host.real(Host.FROM_MENU, Host.READ_ONLY));
    }
  }

  private MenuEntry() {}

  public static void main(String[] args) {
    Main.start(List.of(args), Host.real(Host.FROM_MENU));
  }
}
