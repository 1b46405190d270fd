@NullMarked
package planescope.data;

import org.jspecify.annotations.NullMarked;
