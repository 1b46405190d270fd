/**
 * A plane is a Kubernetes API root, live or stored. Everything above this package sees only that.
 */
@NullMarked
package planescope.plane;

import org.jspecify.annotations.NullMarked;
