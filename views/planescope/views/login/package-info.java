/** What the user sees of a credential plugin. */
@NullMarked
package planescope.views.login;

import org.jspecify.annotations.NullMarked;
