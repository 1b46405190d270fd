/** The review, the batch and the running jobs. */
@NullMarked
package planescope.views.write;

import org.jspecify.annotations.NullMarked;
