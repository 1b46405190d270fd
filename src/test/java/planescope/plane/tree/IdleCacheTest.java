package planescope.plane.tree;

import static org.assertj.core.api.Assertions.assertThat;
import static planescope.testing.Waiting.eventually;

import java.lang.ref.WeakReference;
import java.time.Instant;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;

class IdleCacheTest {
  @Test
  void letsGoOfWhatIsIdleAndHeldByNobody() {
    var now = new AtomicReference<>(Instant.EPOCH);
    var cache = new IdleCache<String, Object>(now::get);
    var held = cache.get("held", Object::new);
    var idle = new WeakReference<>(cache.get("idle", Object::new));
    System.gc();
    assertThat(idle.get()).isNotNull();

    now.set(Instant.EPOCH.plus(IdleCache.MAX_IDLE).plusSeconds(1));
    cache.dropIdle();
    eventually(
        () -> {
          System.gc();
          assertThat(idle.get()).isNull();
        });
    assertThat(cache.get("held", Object::new)).isSameAs(held);
  }
}
