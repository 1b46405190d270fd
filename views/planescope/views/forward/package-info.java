@NullMarked
package planescope.views.forward;

import org.jspecify.annotations.NullMarked;
