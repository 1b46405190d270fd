@NullMarked
package planescope.forward;

import org.jspecify.annotations.NullMarked;
