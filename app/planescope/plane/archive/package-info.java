/** The snapshot format, and planes that are read from it. */
@NullMarked
package planescope.plane.archive;

import org.jspecify.annotations.NullMarked;
