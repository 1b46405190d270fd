/** What is asked of a plane, and the parts of its answers. */
@NullMarked
package planescope.plane.query;

import org.jspecify.annotations.NullMarked;
