/** Keeps track of what needs attention in a plane and below it. */
@NullMarked
package planescope.overview;

import org.jspecify.annotations.NullMarked;
