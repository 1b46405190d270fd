/** The window. {@link planescope.views.PlanescopeWindow} is the only way in. */
@NullMarked
package planescope.views;

import org.jspecify.annotations.NullMarked;
