/** The files of a repository, edited as their own text and checked against a plane. */
@NullMarked
package planescope.files;

import org.jspecify.annotations.NullMarked;
