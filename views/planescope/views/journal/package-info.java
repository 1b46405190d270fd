/** The journal of writes. */
@NullMarked
package planescope.views.journal;

import org.jspecify.annotations.NullMarked;
