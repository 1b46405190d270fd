/** The planes below a plane, and walks over them. */
@NullMarked
package planescope.plane.tree;

import org.jspecify.annotations.NullMarked;
