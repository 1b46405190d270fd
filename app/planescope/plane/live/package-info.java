/** Planes on a real API server. */
@NullMarked
package planescope.plane.live;

import org.jspecify.annotations.NullMarked;
