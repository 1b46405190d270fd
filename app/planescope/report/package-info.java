/** The formats in which CI systems read findings. */
@NullMarked
package planescope.report;

import org.jspecify.annotations.NullMarked;
