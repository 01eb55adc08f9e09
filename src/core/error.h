#ifndef QSRR_CORE_ERROR_H
#define QSRR_CORE_ERROR_H

#include <stdexcept>

namespace qsrr {

// A failure whose message a user can act on. In R it is a condition of class "qsrr::Error".
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace qsrr

#endif
