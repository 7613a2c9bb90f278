// Errors, buffers and transfers in C++. Include mpishim.hpp, not this.
// SPDX-License-Identifier: MIT OR Apache-2.0

#ifndef MPISHIM_BASE_HPP
#define MPISHIM_BASE_HPP

#if __cplusplus < 201703L
#error "mpishim.hpp needs C++17 or later; compile with -std=c++17"
#endif

#include <complex>
#include <cstddef>
#include <exception>
#include <iterator>
#include <memory>
#include <optional>
#include <stdexcept>
#include <type_traits>
#include <utility>
#include <vector>

#include "mpishim.h"

namespace mpishim {

namespace detail {
// A caster header sets this, to have its tool translate Error before the first one reaches it.
[[gnu::visibility("hidden")]] inline void (*before_error)() = nullptr;
} // namespace detail

/// What every failed call throws. `what()` is the library's sentence.
class Error : public std::runtime_error {
  public:
    Error(mpishim_result code, const char *text, int32_t error_class = 0)
        : std::runtime_error(text), code_(code), class_(error_class) {
        if (detail::before_error) {
            detail::before_error();
        }
    }

    /// An `MPISHIM_ERR_` constant.
    mpishim_result code() const noexcept {
        return code_;
    }
    /// For `MPISHIM_ERR_MPI`, an `MPISHIM_CLASS_` constant.
    int32_t error_class() const noexcept {
        return class_;
    }

  private:
    mpishim_result code_;
    int32_t class_;
};

/// Throws if a call of the C interface failed.
inline void ok(mpishim_result result) {
    if (result != MPISHIM_OK) {
        throw Error(result, mpishim_last_error(), mpishim_last_error_class());
    }
}

using Status = mpishim_status;

namespace detail {

// The last argument of a C function, which is its output.
template <class T, class Function, class... Inputs> T output(Function call, Inputs... inputs) {
    T result{};
    ok(call(inputs..., &result));
    return result;
}

// Tells a destructor whether an exception is ending its object's life.
class Scope {
  public:
    bool is_unwinding() const noexcept {
        return std::uncaught_exceptions() > in_flight_;
    }

  private:
    int in_flight_ = std::uncaught_exceptions();
};

template <class Given> constexpr mpishim_element element() {
    using T = std::remove_cv_t<Given>;
    using std::complex, std::is_same_v;
    if constexpr (is_same_v<T, std::byte> || is_same_v<T, char>) {
        return MPISHIM_ELEMENT_BYTE;
    } else if constexpr (is_same_v<T, bool>) {
        return MPISHIM_ELEMENT_BOOL;
    } else if constexpr (std::is_integral_v<T>) {
        // Each size has the next constant.
        return (std::is_signed_v<T> ? MPISHIM_ELEMENT_INT8 : MPISHIM_ELEMENT_UINT8) +
               (sizeof(T) > 1) + (sizeof(T) > 2) + (sizeof(T) > 4);
    } else {
        return is_same_v<T, float>                  ? MPISHIM_ELEMENT_FLOAT32
               : is_same_v<T, double>               ? MPISHIM_ELEMENT_FLOAT64
               : is_same_v<T, long double>          ? MPISHIM_ELEMENT_LONG_DOUBLE
               : is_same_v<T, complex<float>>       ? MPISHIM_ELEMENT_COMPLEX64
               : is_same_v<T, complex<double>>      ? MPISHIM_ELEMENT_COMPLEX128
               : is_same_v<T, complex<long double>> ? MPISHIM_ELEMENT_LONG_DOUBLE_COMPLEX
                                                    : 0;
    }
}

template <class Range> using DataOf = decltype(std::data(std::declval<Range &>()));

// A temporary is taken only if it is a view, as a span is, of memory that outlives it.
template <class Range>
constexpr bool lasts =
    std::is_lvalue_reference_v<Range> ||
    (std::is_trivially_destructible_v<Range> && std::is_same_v<DataOf<Range>, DataOf<const Range>>);

// The views of Kokkos and Eigen have data() and size() too, though their elements may lie apart.
template <class T> auto has_strides(T *view, int) -> decltype(view->stride(0), std::true_type());
template <class T>
auto has_strides(T *view, long) -> decltype(view->innerStride(), std::true_type());
std::false_type has_strides(...);
template <class Range>
constexpr bool is_dense = !decltype(has_strides(std::add_pointer_t<Range>(), 0))::value;

} // namespace detail

/// The `MPISHIM_ELEMENT_` constant of a C++ type.
template <class T> constexpr mpishim_element element_of() {
    static_assert(detail::element<T>() != 0 && (!std::is_integral_v<T> || sizeof(T) <= 8),
                  "this type has no element; describe its bytes with mpishim::Buffer::wrap");
    return detail::element<T>();
}

/// A handle of any kind, which does not own its object. One made with no arguments is invalid.
class Handle {
  public:
    Handle() = default;
    explicit Handle(mpishim_handle raw) noexcept : raw_(raw) {}

    /// For the C interface.
    const mpishim_handle &raw() const noexcept {
        return raw_;
    }
    /// The Fortran integer.
    int32_t c2f() const {
        return detail::output<int32_t>(mpishim_c2f, raw_);
    }
    /// The value of the C handle, checked.
    uint64_t value() const {
        return detail::output<uint64_t>(mpishim_to_value, raw_, raw_.kind);
    }
    /// False for a null handle, and for one made with no arguments.
    explicit operator bool() const {
        return raw_.kind && !detail::output<int32_t>(mpishim_is_null, raw_);
    }
    bool operator==(const Handle &other) const noexcept {
        return mpishim_equal(raw_, other.raw_);
    }
    bool operator!=(const Handle &other) const noexcept {
        return !(*this == other);
    }

  protected:
    mpishim_handle raw_{};
};

namespace detail {
inline const mpishim_handle *if_given(const Handle &handle) noexcept {
    return handle.raw().kind ? &handle.raw() : nullptr;
}
} // namespace detail

class Mapping;

/// A view of host or device memory. Const elements make it read-only.
class Buffer {
  public:
    /// No buffer: for a call in place, or for what only the root uses.
    Buffer() = default;

    /// Every copy of the buffer, and its sections, mappings and transfers, keep `owner` alive.
    explicit Buffer(const mpishim_buffer &raw, std::shared_ptr<void> owner = {})
        : raw_(raw), owner_(std::move(owner)) {}

    /// Adjacent elements.
    template <class T> Buffer(T *data, int64_t count) : Buffer(strided(data, 1, &count, nullptr)) {}

    /// A vector, an array or a span.
    template <class Range, class = detail::DataOf<Range>,
              std::enable_if_t<detail::lasts<Range> && detail::is_dense<Range>, int> = 0>
    Buffer(Range &&range) : Buffer(std::data(range), static_cast<int64_t>(std::size(range))) {}

    /// A strided view such as an mdspan. Elements travel with the last index fastest.
    template <class View, class = decltype(std::declval<const View &>().stride(0)),
              class = decltype(std::declval<const View &>().data_handle())>
    Buffer(const View &view) {
        std::vector<int64_t> shape, strides;
        for (size_t axis = 0; axis != view.rank(); axis++) {
            shape.push_back(static_cast<int64_t>(view.extent(axis)));
            strides.push_back(static_cast<int64_t>(view.stride(axis)));
        }
        *this = Buffer(view.data_handle(), shape, std::move(strides));
    }

    /// The same from its parts. The strides count elements, and may be negative.
    template <class T>
    Buffer(T *first, const std::vector<int64_t> &shape, std::vector<int64_t> strides) {
        if (shape.size() != strides.size()) {
            throw Error(MPISHIM_ERR_ARGUMENT, "there must be one stride for each dimension");
        }
        for (int64_t &stride : strides) {
            if (__builtin_mul_overflow(stride, sizeof(T), &stride)) {
                throw Error(MPISHIM_ERR_RANGE, "a stride is too large to count in bytes");
            }
        }
        *this = strided(first, static_cast<int32_t>(shape.size()), shape.data(), strides.data());
    }

    /// Bytes at an address, read as any element. `flags` are `MPISHIM_BUFFER_` bits.
    static Buffer wrap(void *address, int64_t nbytes,
                       mpishim_element element = MPISHIM_ELEMENT_BYTE, uint32_t flags = 0) {
        return Buffer(
            detail::output<mpishim_buffer>(mpishim_buffer_wrap, address, nbytes, element, flags));
    }

    /// For the C interface. It is null if there is no buffer.
    const mpishim_buffer *raw() const noexcept {
        return raw_ ? &*raw_ : nullptr;
    }
    const std::shared_ptr<void> &owner() const noexcept {
        return owner_;
    }

    int64_t count() const {
        int64_t count = 0;
        ok(mpishim_buffer_size(raw(), &count, nullptr));
        return count;
    }
    int64_t nbytes() const {
        return detail::output<int64_t>(mpishim_buffer_size, raw(), nullptr);
    }

    /// As `mpishim_buffer_section`.
    Buffer section(int64_t count, int64_t displacement = 0, const Handle &datatype = {}) const {
        return Buffer(detail::output<mpishim_buffer>(mpishim_buffer_section, raw(), count,
                                                     displacement, detail::if_given(datatype)),
                      owner_);
    }

    /// `options` are `MPISHIM_MAP_` bits.
    [[nodiscard]] Mapping map(uint32_t options) const;

  private:
    template <class T>
    static Buffer strided(T *first, int32_t ndim, const int64_t *shape, const int64_t *strides) {
        uint32_t flags = std::is_const_v<T> ? MPISHIM_BUFFER_READ_ONLY : 0;
        return Buffer(detail::output<mpishim_buffer>(mpishim_buffer_strided,
                                                     const_cast<std::remove_const_t<T> *>(first),
                                                     element_of<T>(), ndim, shape, strides, flags));
    }

    std::optional<mpishim_buffer> raw_;
    std::shared_ptr<void> owner_;
};

/// A buffer's data as MPI and libraries take it, until the end of the scope writes it back.
class Mapping {
  public:
    Mapping(const Buffer &buffer, uint32_t options)
        : raw_(detail::output<mpishim_mapping>(mpishim_map, buffer.raw(), options)),
          options_(options), element_(buffer.raw()->element), owner_(buffer.owner()) {}
    Mapping(const Mapping &) = delete;
    Mapping &operator=(const Mapping &) = delete;

    /// Throws if the data cannot be written back, unless another exception is on its way.
    ~Mapping() noexcept(false) {
        mpishim_result result = mpishim_unmap(&raw_);
        ok(scope_.is_unwinding() ? MPISHIM_OK : result);
    }

    void *address() const noexcept {
        return raw_.address;
    }
    /// It counts `datatype()`, which may stand for many elements unless they are contiguous.
    int64_t count() const noexcept {
        return raw_.count;
    }
    Handle datatype() const noexcept {
        return Handle(raw_.datatype);
    }

    /// The elements. It needs `MPISHIM_MAP_CONTIGUOUS`, and unless `T` is const
    /// `MPISHIM_MAP_WRITE`.
    template <class T> T *data() const {
        if (element_ != element_of<T>()) {
            throw Error(MPISHIM_ERR_TYPE, "the buffer's elements are not of the type asked for");
        }
        if (!(options_ & MPISHIM_MAP_CONTIGUOUS) ||
            !(std::is_const_v<T> || options_ & MPISHIM_MAP_WRITE)) {
            throw Error(MPISHIM_ERR_ARGUMENT, "data() needs a mapping with MPISHIM_MAP_CONTIGUOUS, "
                                              "and const elements or MPISHIM_MAP_WRITE");
        }
        return static_cast<T *>(raw_.address);
    }

  private:
    mpishim_mapping raw_;
    uint32_t options_;
    mpishim_element element_;
    std::shared_ptr<void> owner_;
    detail::Scope scope_;
};

inline Mapping Buffer::map(uint32_t options) const {
    return Mapping(*this, options);
}

/// A block of a buffer for each rank. Without displacements, each follows the last.
struct Blocks {
    Blocks(std::vector<int64_t> block_counts = {}, std::vector<int64_t> block_displacements = {},
           const std::vector<Handle> &block_datatypes = {})
        : counts(std::move(block_counts)), displacements(std::move(block_displacements)) {
        for (const Handle &datatype : block_datatypes) {
            datatypes.push_back(datatype.raw());
        }
    }

    mpishim_blocks raw() const {
        auto list = [&](const auto &values) {
            if (!values.empty() && values.size() != counts.size()) {
                throw Error(MPISHIM_ERR_COUNT, "the blocks' lists differ in length");
            }
            return values.empty() ? nullptr : values.data();
        };
        return {counts.size(), counts.data(), list(displacements), list(datatypes)};
    }

    std::vector<int64_t> counts, displacements;
    std::vector<mpishim_handle> datatypes;
};

/// A non-blocking call. MPI may use the memory until that has finished, so the destructor waits.
/// While an exception unwinds the stack, it cancels a receive first. Only `wait` reports a failure.
class [[nodiscard]] Transfer {
  public:
    Transfer() = default;
    explicit Transfer(mpishim_transfer raw, std::shared_ptr<void> first = {},
                      std::shared_ptr<void> second = {}) noexcept
        : raw_(raw), owners_(std::move(first), std::move(second)) {}
    Transfer(Transfer &&other) noexcept
        : raw_(std::exchange(other.raw_, 0)), owners_(std::move(other.owners_)) {}
    Transfer &operator=(Transfer other) noexcept {
        std::swap(raw_, other.raw_);
        std::swap(owners_, other.owners_);
        return *this;
    }
    ~Transfer() {
        if (raw_ && scope_.is_unwinding()) {
            mpishim_cancel(raw_);
        }
        if (raw_ && (mpishim_wait(&raw_, nullptr), raw_)) {
            mpishim_transfer_free(&raw_);
        }
    }

    Status wait() {
        return detail::output<Status>(mpishim_wait, &raw_);
    }
    /// The status, if it has finished.
    std::optional<Status> test() {
        int32_t done = 0;
        Status status = detail::output<Status>(mpishim_test, &raw_, &done);
        return done ? std::optional(status) : std::nullopt;
    }
    /// Starts a persistent transfer.
    void start() {
        ok(mpishim_start(raw_));
    }
    void cancel() {
        ok(mpishim_cancel(raw_));
    }
    /// For the C interface, which sets it to 0 once it has finished.
    mpishim_transfer &raw() noexcept {
        return raw_;
    }

  private:
    mpishim_transfer raw_ = 0;
    std::pair<std::shared_ptr<void>, std::shared_ptr<void>> owners_;
    detail::Scope scope_;
};

/// Waits for every transfer, even if one fails.
inline std::vector<Status> wait_all(std::vector<Transfer> &transfers) {
    std::vector<Status> statuses(transfers.size());
    std::vector<mpishim_transfer> raw;
    for (Transfer &transfer : transfers) {
        raw.push_back(transfer.raw());
    }
    mpishim_result result = mpishim_wait_all(raw.size(), raw.data(), statuses.data());
    for (size_t index = 0; index < raw.size(); index++) {
        transfers[index].raw() = raw[index];
    }
    ok(result);
    return statuses;
}

/// An operation: a constant such as `MPISHIM_SUM`, or any `Op`.
struct Operation {
    Operation(mpishim_constant given) noexcept : constant(given) {}
    Operation(const Handle &op)
        : constant(detail::output<int32_t>(mpishim_op_constant, op.raw())) {}
    mpishim_constant constant;
};

} // namespace mpishim

#endif
