@NullMarked
package planescope.workload;

import org.jspecify.annotations.NullMarked;
