/** The tab that shows why an object is not ready. */
@NullMarked
package planescope.views.trace;

import org.jspecify.annotations.NullMarked;
