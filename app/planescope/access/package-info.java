/** Who may do what in a plane. */
@NullMarked
package planescope.access;

import org.jspecify.annotations.NullMarked;
