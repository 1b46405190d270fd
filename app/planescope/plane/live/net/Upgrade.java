package planescope.plane.live.net;

import io.fabric8.kubernetes.client.http.WebSocket;
import java.util.Optional;

/** How a request for a WebSocket ended. {@code socket} is empty if the server refused it. */
public record Upgrade(Response response, Optional<WebSocket> socket) {}
