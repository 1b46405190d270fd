/** Finds planes and objects by what the user types. */
@NullMarked
package planescope.search;

import org.jspecify.annotations.NullMarked;
