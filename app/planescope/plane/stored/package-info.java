/** Planes read from files. They do locally what a server would: columns, selectors and dry runs. */
@NullMarked
package planescope.plane.stored;

import org.jspecify.annotations.NullMarked;
