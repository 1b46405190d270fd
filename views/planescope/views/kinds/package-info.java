/** A plane's own page: what it is, and every kind that it serves. */
@NullMarked
package planescope.views.kinds;

import org.jspecify.annotations.NullMarked;
