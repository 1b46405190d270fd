package planescope.plane.live;

import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.http.AsyncBody;
import io.fabric8.kubernetes.client.http.HttpClient;
import io.fabric8.kubernetes.client.http.HttpResponse;
import io.fabric8.kubernetes.client.http.StandardHttpClient;
import io.fabric8.kubernetes.client.http.StandardHttpClientBuilder;
import io.fabric8.kubernetes.client.http.StandardHttpRequest;
import io.fabric8.kubernetes.client.http.StandardWebSocketBuilder;
import io.fabric8.kubernetes.client.http.WebSocket;
import io.fabric8.kubernetes.client.http.WebSocketResponse;
import io.fabric8.kubernetes.client.http.WebSocketUpgradeResponse;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import planescope.plane.PlaneException;

/**
 * The HTTP client that fabric8's KubernetesClient stands on here. It dials nothing itself: each
 * WebSocket is opened by the {@link Connection}, with its gate, its login and its request log.
 */
final class GatedClient
    extends StandardHttpClient<GatedClient, GatedClient.Source, GatedClient.Setup> {
  /** Takes none of fabric8's settings for TLS, proxies or logins. */
  record Source(Connection connection) implements HttpClient.Factory {
    @Override
    public HttpClient.Builder newBuilder() {
      return new Setup(this);
    }

    @Override
    public HttpClient.Builder newBuilder(Config config) {
      return newBuilder();
    }
  }

  static final class Setup extends StandardHttpClientBuilder<GatedClient, Source, Setup> {
    Setup(Source source) {
      super(source);
    }

    @Override
    public GatedClient build() {
      return new GatedClient(this);
    }

    @Override
    protected Setup newInstance(Source source) {
      return new Setup(source);
    }
  }

  private GatedClient(Setup setup) {
    super(setup, new AtomicBoolean());
  }

  /** Blocks, and throws a {@link PlaneException} as the cause of its result. */
  @Override
  public CompletableFuture<WebSocketResponse> buildWebSocketDirect(
      StandardWebSocketBuilder socket, WebSocket.Listener listener) {
    var request = socket.asHttpRequest();
    var call =
        Call.get(request.uri().getRawPath() + "?" + request.uri().getRawQuery()).accepting("*/*");
    try {
      var open =
          builder.getClientFactory().connection().upgrade(call, socket.getSubprotocol(), listener);
      return CompletableFuture.completedFuture(
          new WebSocketResponse(new WebSocketUpgradeResponse(request), open));
    } catch (PlaneException e) {
      return CompletableFuture.failedFuture(e);
    }
  }

  @Override
  public CompletableFuture<HttpResponse<AsyncBody>> consumeBytesDirect(
      StandardHttpRequest request, AsyncBody.Consumer<List<ByteBuffer>> consumer) {
    return CompletableFuture.failedFuture(
        new UnsupportedOperationException("Objects are read through a Plane."));
  }

  /** The connection owns all that is open. */
  @Override
  protected void doClose() {}
}
