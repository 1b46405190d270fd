/** Upbound Spaces: groups and the control planes in them. */
@NullMarked
package planescope.spaces;

import org.jspecify.annotations.NullMarked;
