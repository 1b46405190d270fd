@NullMarked
package planescope.views.data;

import org.jspecify.annotations.NullMarked;
