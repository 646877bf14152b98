#include "gfx/gl/pass_timer.hpp"

#include <glad/gl.h>

namespace arclight::gl {
namespace {

GLint64 ask(const Handle& query, GLenum question) {
    GLint64 answer = 0;
    glGetQueryObjecti64v(query.id(), question, &answer);
    return answer;
}

}  // namespace

void PassTimer::beginFrame() {
    times();
    measuring_ = stages_.empty();
    if (measuring_) startQuery();
}

void PassTimer::finished(Stage stage) {
    if (!measuring_) return;
    glEndQuery(GL_TIME_ELAPSED);
    stages_.push_back(stage);
    startQuery();
}

void PassTimer::endFrame() {
    if (std::exchange(measuring_, false)) glEndQuery(GL_TIME_ELAPSED);
}

void PassTimer::startQuery() {
    if (queries_.size() == stages_.size()) queries_.push_back(makeQuery());
    glBeginQuery(GL_TIME_ELAPSED, queries_[stages_.size()].id());
}

const PassTimer::Milliseconds& PassTimer::times() {
    endFrame();  // One that failed is still open.
    if (stages_.empty() || ask(queries_[stages_.size()], GL_QUERY_RESULT_AVAILABLE) == 0) return times_;
    times_ = {};
    for (std::size_t i = 0; i < stages_.size(); ++i) {
        const GLint64 nanoseconds = ask(queries_[i], GL_QUERY_RESULT);
        times_[static_cast<std::size_t>(stages_[i])] += static_cast<double>(nanoseconds) / 1e6;
    }
    stages_.clear();
    return times_;
}

}  // namespace arclight::gl
