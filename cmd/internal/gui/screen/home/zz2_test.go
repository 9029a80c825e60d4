//go:build scratch
package home
import ("testing";"tetrad/cmd/internal/gui/screen/screentest";"tetrad/cmd/internal/store")
func TestY(t *testing.T){
 d:=screentest.New(t)
 d.Store.AddResult(store.Result{ID: "a", Game: "drain", Scores: []int{9000}, Daily: "2027-01-30"})
 atHome(d)
 d.Settings.Scale=2; d.UI.Magnify=2; d.UsePhone(844,390); d.Shot("x")
 for _,p:=range [][]string{{"more","editor"},{"more","scores"},{"history"},{"game page"},{"game page","new game"},{"More of Match-3","levels"}}{
  for _,n:=range p{d.Click(n)}
  if d.HasDialog(){d.Click("Cancel")}
  d.Shot("x"); for d.Depth()>1{d.Pop()}; d.Settle()
 }
}
