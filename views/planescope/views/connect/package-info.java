@NullMarked
package planescope.views.connect;

import org.jspecify.annotations.NullMarked;
