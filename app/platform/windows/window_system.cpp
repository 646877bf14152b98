#include "app/platform/system.hpp"
#include "app/platform/windows/win32.hpp"

namespace arclight {

void prepareWindowSystem() {
    // Keeps it loaded: under Wine 8, glfwTerminate() can unload it before its own thread has ended.
    LoadLibraryExW(L"xinput1_4.dll", nullptr, LOAD_LIBRARY_SEARCH_SYSTEM32);
}

}  // namespace arclight
