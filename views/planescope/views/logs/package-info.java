/** The view of logs. */
@NullMarked
package planescope.views.logs;

import org.jspecify.annotations.NullMarked;
