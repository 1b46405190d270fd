/** Confirming a pause or a resume, and following it. */
@NullMarked
package planescope.views.pause;

import org.jspecify.annotations.NullMarked;
