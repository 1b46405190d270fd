/** Snapshots, comparisons and the request log. */
@NullMarked
package planescope.views.audit;

import org.jspecify.annotations.NullMarked;
