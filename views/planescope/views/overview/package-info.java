/** The home page of a plane. */
@NullMarked
package planescope.views.overview;

import org.jspecify.annotations.NullMarked;
