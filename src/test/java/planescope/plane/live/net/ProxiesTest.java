package planescope.plane.live.net;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProxiesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      api.demo.test | other.test | true
      api.demo.test | demo.test | false
      api.demo.test | emo.test | true
      demo.test | .demo.test | true
      api.demo.test | *.demo.test | false
      api.demo.test | * | false
      api.demo.test:6443 | api.demo.test:6443 | false
      api.demo.test:6443 | api.demo.test:443 | true
      192.0.2.7 | 192.0.2.0/24 | false
      192.0.2.7 | 192.0.2.128/25 | true
      192.0.2.7 | x.test, 192.0.2.7 | false
      [2001:db8::1] | 2001:db8::/32 | false
      localhost | other.test | false
      127.0.0.1 | other.test | false
      """)
  void readsNoProxyAsGoDoes(String host, String noProxy, boolean proxied) {
    var chosen =
        Proxies.choose(
            URI.create("https://" + host),
            "",
            Map.of("HTTPS_PROXY", "proxy.test:3128", "NO_PROXY", noProxy));
    assertThat(chosen.isPresent()).isEqualTo(proxied);
  }
}
