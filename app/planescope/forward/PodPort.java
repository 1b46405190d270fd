package planescope.forward;

import planescope.model.ObjectName;

/** Where one connection of a forward goes. */
public record PodPort(ObjectName pod, int port) {}
