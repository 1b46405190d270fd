/** Applies the objects of a file. */
@NullMarked
package planescope.apply;

import org.jspecify.annotations.NullMarked;
