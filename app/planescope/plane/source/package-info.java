/** Where the top-level planes come from. */
@NullMarked
package planescope.plane.source;

import org.jspecify.annotations.NullMarked;
