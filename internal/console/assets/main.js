// Built from internal/console/web. The libraries' licences are in licenses.txt.
var A,Wd,Ra,on,Ma,Xo,Qd,Jo,qd,La,Oa,Yd,zr=Symbol.for("pv"),ei={},ti=[],hh=/^m(i|n|o|s|text|space)$/,Gd=Array.isArray,Ba=ti.slice,xn=Object.assign;function Dn(e){e&&e.parentNode&&e.remove()}function jd(e,t,n){var r,i,a,s={},u=arguments.length;for(a in t)a=="key"?r=t[a]:a=="ref"&&typeof e!="function"?i=t[a]:s[a]=t[a];return u>2&&(s.children=u>3?Ba.call(arguments,2):n),jr(e,s,r,i,null)}function jr(e,t,n,r,i){var a={type:e,props:t,key:n,ref:r,__k:null,__:null,__b:0,__e:null,__c:null,constructor:zr,__v:i||++Wd,__i:-1,__u:0};return!i&&A.vnode&&A.vnode(a),a}function T(e){return e.children}function ir(e,t){this.props=e,this.context=t,this.__g=0}function kn(e,t){if(t!=null){for(var n;t<e.__k.length;t++)if((n=e.__k[t])&&n.__e)return n.__e;if(typeof e.type!="function"||e.props.__P)return null}return e.__&&kn(e.__,e.__i+1)}function Ea(e){(8&e.__g||(e.__g|=8,on.push(e),Xo++))&&Ma==A.debounceRendering||((Ma=A.debounceRendering)||queueMicrotask)(zd)}function zd(){try{for(var e,t,n,r,i,a,s,u=1;on.length;)if(A.__k&&A.__k(),on.length>u&&on.sort(Qd),e=on.shift(),u=on.length,e&&8&e.__g&&(i=e.__P)&&(r=(t=e.__v).__e,a=[],s=[],(n=xn({constructor:zr},t)).__v=t.__v+1,A.vnode&&A.vnode(n),Ua(i,n,t,e.__n,i.namespaceURI,32&t.__u?[r]:null,a,r||kn(t),32&t.__u,s),n.__v=t.__v,n.__.__k[n.__i]=n,el(a,n,s),t.__=t.__e=null,n.__e!=r))for(;(n=n.__)&&n.__c&&!n.props.__P;)n.__e=null,n.__k.some(function(d){return d&&(n.__e=d.__e)})}finally{(Xo=on.length)&&(Ma||queueMicrotask)(zd)}}function Jd(e,t,n,r,i,a,s,u,d,l,c){var p,f,m,g,h,y,b,v=r.__k||ti;for(Gd(t)||(t=[t]),d=yh(n,t,v,d,y=t.length),p=0;p<y;p++)(m=n.__k[p])!=null&&(f=~m.__i&&v[m.__i]||ei,m.__i=p,b=Ua(e,m,f,i,a,s,u,d,l,c),g=m.__e,(f.ref!=m.ref||8&f.__u)&&(f.ref&&Va(f.ref,null,m,f),m.ref&&c.push(m.ref,m.__c||g,m)),h=h||g,!(4&m.__u)||m.__v&&d&&d==f.__e&&typeof m.type=="function"?typeof m.type=="function"&&b!==void 0?d=b:g&&(d=g.nextSibling):d=Kd(m,d,e,!f.__v),f.__&&(f.__=f.__e=null),m.__u&=-21);return n.__e=h,d}function yh(e,t,n,r,i){var a,s,u,d,l,c,p,f,m,g=n.length,h=g,y=0,b=0,v=e.__k=Array(i);for(a=0;a<i;a++)(s=t[a])!=null&&typeof s!="boolean"&&typeof s!="function"?(typeof s!="object"||s.constructor===String?s=v[a]=jr(null,s):Gd(s)?s=v[a]=jr(T,{children:s}):s.constructor===zr&&s.__b?s=v[a]=jr(s.type,s.props,s.key,s.ref,s.__v):v[a]=s,d=a+y,s.__=e,s.__b=e.__b+1,u=null,~(l=s.__i=bh(s,n,d,h))&&(h--,(u=n[l])&&(u.__u|=2)),u&&u.__v?(s.__u|=16,l==d-1?y--:l==d+1?y++:l!=d&&(l>d?y--:y++,b=1)):(~l||(i>g?y--:i<g&&y++),typeof s.type!="function"&&(s.__u|=4))):v[a]=null;if(b){for(c=[],p=[],a=0;a<i;a++)if((s=v[a])&&16&s.__u){for(y=0,f=c.length;y<f;)c[m=y+f>>1]<s.__i?y=m+1:f=m;c[y]=s.__i,p[a]=y+1}for(y=c.length;a--;)p[a]&&(p[a]==y?y--:v[a].__u|=4)}if(h)for(a=0;a<g;a++)!(u=n[a])||2&u.__u||(u.__e==r&&(r=kn(u)),Za(u,u));return r}function Kd(e,t,n,r){var i,a,s,u,d;if(typeof e.type=="function"){if(e.props.__P)return t;if(i=e.__k)for(a=0;a<i.length;a++)(s=i[a])&&(s.__=e,t=Kd(s,t,n,!1));return t}for(t&&!t.parentNode&&(t=kn(e))&&!t.parentNode&&(t=null),u=e.__e,d=t;d&&d.nodeType==8;)d=d.nextSibling;for(u!=d&&(!r&&n.moveBefore&&u.parentNode?n.moveBefore(u,t):n.insertBefore(u,t||null)),t=u;(t=t&&t.nextSibling)&&t.nodeType==8&&!t.data.startsWith("$s"););return t}function bh(e,t,n,r){var i,a=e.key,s=e.type,u=t[n],d=u&&!(2&u.__u);if(u===null&&a==null||d&&a==u.key&&s==u.type)return n;if(r>(d?1:0)){for(i=n-1;i>=0;i--)if((u=t[i])&&!(2&u.__u)&&a==u.key&&s==u.type)return i;for(i=n+1;i<t.length;i++)if((u=t[i])&&!(2&u.__u)&&a==u.key&&s==u.type)return i}return-1}function Hd(e,t,n){n==null&&(n=""),t[0]=="-"?e.setProperty(t,n):e[t]=n}function zo(e,t,n,r,i){var a,s;if(t=="style")if(typeof n=="string")e.style.cssText=n;else{if(typeof r=="string"&&(e.style.cssText=r=""),r)for(t in r)n&&t in n||Hd(e.style,t);if(n)for(t in n)r&&n[t]===r[t]||Hd(e.style,t,n[t])}else if(t[0]=="o"&&t[1]=="n")typeof n!="function"&&(n=null),(e.__e||(e.__e={}))[t]=n,n&&typeof r=="function"||(s=Oa[t]||(Oa[t]=vh(t)),(e.__a||(e.__a={}))[t]=La,a=t!=(t=t.replace(qd,"$1")),(t=t.slice(2))[0]<"a"&&(t=t.toLowerCase()),n?e.addEventListener(t,s,a):e.removeEventListener(t,s,a));else{if(i=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{return void(e[t]=n??"")}catch{}if(typeof n=="function")return;n==null||n===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&n==1?"":n)}}function vh(e){return function(t){var n=this.__e;if(n){if(n=n[e],t[Jo]==null)t[Jo]=La++;else if(t[Jo]<this.__a[e])return;return n(A.event?A.event(t):t)}}}function Ua(e,t,n,r,i,a,s,u,d,l){var c,p,f,m,g,h,y,b,v,_,D,te,Se,et,K,X,ge,Dt,tt=t.type;if(t.constructor!==zr)return null;128&n.__u&&(d=32&n.__u,c=n.__c.__z)&&(t.__u|=d,p=a=[],c.nodeType==8?u=Ko(c,a):a.push(c),u=a[0]||u),(c=A.__b)&&c(t);e:if(typeof tt=="function"){f=s.length;try{if(b=t.props,v=(c=tt.prototype)&&c.render,_=(c=tt.contextType)&&r[c.__c],D=c?_?_.props.value:c.__:r,(m=n.__c)?(t.__c=m,2&m.__g&&(m.__g|=1)):(v?t.__c=m=new tt(b,D):(t.__c=m=new ir(b,D),m.constructor=tt,m.render=wh),_&&_.sub(m),m.state||(m.state={}),m.__n=r,m.__g|=8,m.__h=[],m.__k=[]),v&&(m.__s||(m.__s=m.state),tt.getDerivedStateFromProps&&(m.__s==m.state&&(m.__s=xn({},m.__s)),xn(m.__s,tt.getDerivedStateFromProps(b,m.__s)))),g=m.props,h=m.state,m.__v=t,n.__c){if(b!==g&&v&&!tt.getDerivedStateFromProps&&m.componentWillReceiveProps&&m.componentWillReceiveProps(b,D),t.__v==n.__v&&!(8&m.__g)||!(4&m.__g)&&m.shouldComponentUpdate&&m.shouldComponentUpdate(b,m.__s,D)===!1){t.__v!=n.__v&&(m.props=b,m.state=m.__s,m.__g&=-9),t.__e=n.__e,t.__k=n.__k,t.__k.some(function(Ce){Ce&&(Ce.__=t)}),ti.push.apply(m.__h,m.__k),m.__k=[],m.__h.length&&s.push(m),u=kn(n);break e}m.componentWillUpdate&&m.componentWillUpdate(b,m.__s,D),v&&m.componentDidUpdate&&m.__h.push(function(){m.componentDidUpdate(g,h,y)})}else v&&!tt.getDerivedStateFromProps&&m.componentWillMount&&m.componentWillMount(),v&&m.componentDidMount&&m.__h.push(m.componentDidMount);m.context=D,m.props=b,m.__P=e,m.__g&=-5,te=A.__r,Se=v?1:25;do m.__g&=-9,te&&te(t),c=m.render(m.props,m.state=m.__s,m.context);while(8&m.__g&&--Se);v&&(ti.push.apply(m.__h,m.__k),m.__k=[]),m.state=m.__s,m.getChildContext&&(r=xn({},r,m.getChildContext())),v&&n.__c&&m.getSnapshotBeforeUpdate&&(y=m.getSnapshotBeforeUpdate(g,h)),et=c&&c.type===T&&c.key==null?c.props.children:c,b.__P&&(c=u,i=(e=b.__P).namespaceURI,d=a=null,n.props&&n.props.__P!=e&&(n.__k.some(function(Ce){Ce&&Za(Ce,Ce)}),n.__k=null),u=n.__k&&kn(n,0)),u=Jd(e,et,t,n,r,i,a,s,u,d,l),b.__P&&(t.__e=null,u=c),t.__u&=-161,p&&p.some(Dn),m.__h.length&&s.push(m),1&m.__g&&(m.__g&=-4)}catch(Ce){if(s.length=f,t.__v=null,d||a)if(Ce&&Ce.then){if(t.__u|=128|d,a){for(~(ge=a.indexOf(u||void 0))||(ge=a.length);(Dt=a[ge-1])&&Dt.nodeType==8;)ge--;for(;ge<a.length;ge++)if(Dt=a[ge])if(a[ge]=null,K){if(Dt==X)break}else{if(Dt.nodeType!=8)break;Dt.data.startsWith("$s")&&(X=Ko(K=Dt))}}if(!K){for(;u&&u.nodeType==8&&u.nextSibling;)u=u.nextSibling;K=u}(c=Ko(K=t.__c.__z||(t.__c.__z=K)))?(t.__e=K,u=c):t.__e=u,u=u&&u.nextSibling}else a&&a.some(Dn);else t.__e=n.__e;t.__k||(t.__k=n.__k||[]),t.__k.some(function(C){C&&(C.__=t)}),Ce&&Ce.then||Xd(t),(c=n.__c)&&c.__v!=t&&((t.__c=c).__v=t),A.__e(Ce,t,n)}}else u=t.__e=Sh(n.__e,t,n,r,i,a,s,d,l,e);return(c=A.diffed)&&c(t),u}function Ko(e,t){if(e&&e.nodeType==8&&e.data.startsWith("$s"))for(var n=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith("$s"))n++;else if(e.data.startsWith("/$s")&&!--n)return e}t&&t.push(e)}}function Xd(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(Xd))}function el(e,t,n){for(var r=0;r<n.length;)Va(n[r++],n[r++],n[r++]);A.__c&&A.__c(t,e),e.some(function(i){try{e=i.__h,i.__h=[],e.some(function(a){a.call(i)})}catch(a){A.__e(a,i.__v)}})}function Sh(e,t,n,r,i,a,s,u,d,l){var c,p,f,m,g,h,y,b,v=n.props||ei,_=t.props,D=t.type;if(D=="svg"?i="http://www.w3.org/2000/svg":D=="math"?i="http://www.w3.org/1998/Math/MathML":i||(i="http://www.w3.org/1999/xhtml"),a){for(c=0;c<a.length;c++)if((g=a[c])&&(D?g.localName==D:g.nodeType==3)){e=g,a[c]=null;break}}if(!e){if(b=l.ownerDocument||document,!D)return b.createTextNode(_);e=b.createElementNS(i,D,_.is?_:l),u&&(A.__m&&A.__m(t,a),u=!1),a=null}if(D){if(l=D=="template"&&e.content||e,a=D=="textarea"&&_.defaultValue!=null?null:a&&Ba.call(l.childNodes),!u&&a)for(v={},c=0;c<e.attributes.length;c++)v[(g=e.attributes[c]).name]=g.value;for(c in v)g=v[c],c=="dangerouslySetInnerHTML"?f=g:c=="children"||c in _||c=="value"&&"defaultValue"in _||c=="checked"&&"defaultChecked"in _||zo(e,c,null,g,i);for(c in _)g=_[c],c=="children"?m=g:c=="dangerouslySetInnerHTML"?p=g:c=="value"?h=g:c=="checked"?y=g:u&&typeof g!="function"||v[c]===g||zo(e,c,g,v[c],i);p?(u||f&&(p.__html==f.__html||p.__html==e.innerHTML)||(e.innerHTML=p.__html),t.__k=[]):(f&&(e.textContent=""),(D=="foreignObject"||i=="http://www.w3.org/1998/Math/MathML"&&hh.test(D))&&(i="http://www.w3.org/1999/xhtml"),Jd(l,m,t,n,r,i,a,s,a?a[0]:n.__k&&kn(n,0),u,d),a&&a.some(Dn)),u&&D!="textarea"||(c="value",D=="progress"&&h==null?e.removeAttribute(c):h==null||h===e[c]&&(D!="progress"||h)||zo(e,c,h,v[c],i),c="checked",y!=null&&y!=e[c]&&zo(e,c,y,v[c],i))}else v===_||u&&e.data==_||(e.data=_);return e}function Va(e,t,n,r){try{typeof e=="function"?t?t.__x=e(t)||1:r&&(r=r.__c||r.__e)&&(t=r.__x)&&(r.__x=null,typeof t=="function"?t():e(null)):e.current=t}catch(i){A.__e(i,n)}}function Za(e,t,n){var r,i,a,s;if(A.unmount&&A.unmount(e),!(r=e.ref)||r.current&&r.current!=e.__e||Va(r,null,t,e),r=e.__c){if(r.componentWillUnmount)try{r.componentWillUnmount()}catch(u){A.__e(u,t)}r.__P=r.__n=null}if(r=e.__k)for(s=0;s<r.length;s++)r[s]&&Za(r[s],t,typeof e.type!="function"||n&&!e.props.__P);n||((r=e.__c)&&(r=r.__z)&&(i=Ko(r,a=[]))&&(r==e.__e&&a.some(Dn),Dn(i),Dn(r)),Dn(e.__e)),e.__e=e.__c=e.__=null}function wh(e,t,n){return this.constructor(e,n)}function Ha(e,t){var n,r,i,a;A.__&&A.__(e,t),t.nodeType==9&&(t=t.documentElement),r=(n=e&&32&e.__u)?null:t.__k,t.__k=jr(T,{children:[e]}),i=[],a=[],Ua(t,t.__k,r||ei,ei,t.namespaceURI,r?null:t.firstChild?Ba.call(t.childNodes):null,i,r?r.__e:t.firstChild,n,a),el(i,t.__k,a),t.__k.props.children=null}function tl(e){function t(n){var r,i;return this.getChildContext||(r=new Set,(i={})[t.__c]=this,this.getChildContext=function(){return i},this.shouldComponentUpdate=function(a){this.props.value!=a.value&&r.forEach(function(s){s.__g|=4,Ea(s)})},this.sub=function(a){r.add(a);var s=a.componentWillUnmount;a.componentWillUnmount=function(){r.delete(a),s&&s.call(a)}}),n.children}return t.__c="__cC"+Yd++,t.__=e,t.Provider=(t.Consumer=function(n,r){return n.children(r)}).contextType=t,t}A={__e:function(e,t,n,r){for(var i,a,s;t=t.__;)if((i=t.__c)&&(t=i.__v)&&!(1&i.__g)){i.__g|=4;try{if((s=(a=i.constructor)&&a.getDerivedStateFromError)&&i.setState(a.getDerivedStateFromError(e)),i.componentDidCatch&&(i.componentDidCatch(e,r||{}),s=1),s&&8&i.__g)return void(i.__g|=2)}catch(u){e=u}}throw Xo=0,e}},Wd=0,Ra=function(e){return e!=null&&e.constructor===zr},ir.prototype.setState=function(e,t){var n=this.__s;n&&n!=this.state||(n=this.__s=xn({},this.state)),typeof e=="function"&&(e=e(xn({},n),this.props)),e&&(xn(n,e),this.__v&&(t&&this.__k.push(t),Ea(this)))},ir.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),Ea(this))},ir.prototype.render=T,on=[],Xo=0,Qd=function(e,t){return e.__v.__b-t.__v.__b},Jo=Symbol(),qd=/(PointerCapture)$|Capture$/i,La=0,Oa={},Yd=0;var dl,ke,nl,Wa=Object.is,ni=0,ll=[],ri=[],he=A,rl=he.__r,ol=he.diffed,il=he.__c,al=he.unmount;function ar(e){var t=dl++;he.__h&&he.__h(ke,t,ni||e),ni=0;var n=ke.__H||(ke.__H={__:[],__h:[]});return n.__[t]||(n.__[t]={})}function Q(e){return ni=1,_h(pl,e)}function _h(e,t,n){var r,i=ar(2);return i.t=e,i.__c||(i.__=[n?n(t):pl(void 0,t),function(a){var s=(i.__N||i.__)[0],u=i.t(s,a);Wa(s,u)||(i.__N=[u,i.__[1]],i.__c.setState({}))}],i.__c=ke,ke.__f||(ke.__f=!0,ke.shouldComponentUpdate=(r=ke.shouldComponentUpdate,function(a,s,u){var d=this.__H;if(!d)return!0;var l=!1,c=this.props!=a;if(d.__.some(function(f){f.__N&&(l=!0,Wa(f.__[0],f.__N[0])||(c=!0))}),r){var p=r.call(this,a,s,u);return l?p||c:p}return!l||c}))),i.__}function xt(e,t){var n=ar(3);!he.__s&&qa(n.__H,t)&&(n.__P=!0,n.__=e,n.u=t,ke.__H.__h.push(n))}function gt(e,t){var n=ar(4);!he.__s&&qa(n.__H,t)&&(n.__P=!1,n.__=e,n.u=t,ke.__h.push(n))}function q(e){return ni=5,oi(function(){return{current:e}},[])}function oi(e,t){var n=ar(7);return qa(n.__H,t)&&(n.__=e(),n.__H=t),n.__}function cl(e){var t=ke.context[e.__c],n=ar(9);return n.c=e,t?(n.__==null&&(n.__=!0,t.sub(ke)),t.props.value):e.__}function ml(){for(var e=ar(11),t=ke.__v;!e.__;){var n=t.__c||t,r=n.__m||!t.__&&(n.__m=["P0",0]);r&&(e.__=r[0]+"-"+r[1]++),t=t.__}return e.__}function fl(e){for(var t,n=[],r=function(){try{Jr(t)}catch(i){e?he.__e(i,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw i},n.push(t))}};t=ri.shift();)r();ri=n}function Ih(){var e;do for(fl(1);e=ll.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(Jr),t.__h.some(Qa),t.__h=[]}catch(n){t.__h=[],he.__e(n,e.__v)}}while(ri.length)}he.__k=fl,he.__r=function(e){rl&&rl(e);var t=e.__c,n=t.__H;n&&(ke==t?t.__h=[]:(n.__h.some(Jr),n.__h.some(Qa)),n.__h=[],n.__.some(function(r){r.__N&&(r.__=r.__N),r.u=r.__N=void 0})),ke=t,dl=0},he.diffed=function(e){ol&&ol(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&ul(ll.push(t)),t.__H.__.some(function(n){n.u&&(n.__H=n.u)})),ke=null},he.__c=function(e,t){t.some(function(n){try{n.__h.some(Jr),n.__h=n.__h.filter(function(r){return!r.__||Qa(r)})}catch(r){n.__h=[function(){throw r}]}}),il&&il(e,t)},he.unmount=function(e){al&&al(e);var t,n,r=e.__c;r&&r.__H&&(r.__H.__.some(function(i){try{if(i.__P&&i.__c){if(n===void 0){for(n=e.__;n&&(!n.__c||!n.__c.__P);)n=n.__;n=n&&n.__c}i.__P=n,ul(ri.push(i))}else Jr(i)}catch(a){t=a}}),r.__H=void 0,t&&he.__e(t,r.__v))};var sl=typeof requestAnimationFrame=="function";function Th(e){var t=function(){clearTimeout(n),sl&&cancelAnimationFrame(r),setTimeout(e)},n=setTimeout(t,35),r=sl&&requestAnimationFrame(t)}function ul(e){e!=1&&nl==he.requestAnimationFrame||((nl=he.requestAnimationFrame)||Th)(Ih)}function Jr(e){var t=e.__c;typeof t=="function"&&(e.__c=void 0,t())}function Qa(e){e.__c=e.__()}function qa(e,t){return!e||e.length!=t.length||t.some(function(n,r){return!Wa(n,e[r])})}function pl(e,t){return typeof t=="function"?t(e):t}var Dh=Symbol.for("preact-signals");function ui(){if(Ut>1)Ut--;else{var e,t=!1;for((function(){var i=ai;for(ai=void 0;i!==void 0;){var a=i.S;if(a.v===i.v)for(var s=a.t;s!==void 0;s=s.x)s.i===i.i&&(s.i=a.i);i=i.o}})();Xr!==void 0;){var n=Xr;for(Xr=void 0,ii++;n!==void 0;){var r=n.u;if(n.u=void 0,n.f&=-3,!(8&n.f)&&hl(n))try{n.c()}catch(i){t||(e=i,t=!0)}n=r}}if(ii=0,Ut--,t)throw e}}function Ga(e){if(Ut>0)return e();Ya=++xh,Ut++;try{return e()}finally{ui()}}var Kr,z=void 0;function Pn(e){var t=z,n=Kr;z=void 0,Kr=void 0;try{return e()}finally{z=t,Kr=n}}var Xr=void 0,Ut=0,ii=0,xh=0,Ya=0,ai=void 0,si=0;function gl(e){if(z!==void 0){var t=e.n;if(t===void 0||t.t!==z)return t={i:0,S:e,p:z.s,n:void 0,t:z,e:void 0,x:void 0,r:t},z.s!==void 0&&(z.s.n=t),z.s=t,e.n=t,32&z.f&&e.S(t),t;if(t.i===-1)return t.i=0,t.n!==void 0&&(t.n.p=t.p,t.p!==void 0&&(t.p.n=t.n),t.p=z.s,t.n=void 0,z.s.n=t,z.s=t),t}}function ce(e,t){this.v=e,this.i=0,this.n=void 0,this.t=void 0,this.l=0,this.W=t?.watched,this.Z=t?.unwatched,this.name=t?.name}ce.prototype.brand=Dh;ce.prototype.h=function(){return!0};ce.prototype.S=function(e){var t=this,n=this.t;n!==e&&e.e===void 0&&(e.x=n,this.t=e,n!==void 0?n.e=e:Pn(function(){var r;(r=t.W)==null||r.call(t)}))};ce.prototype.U=function(e){var t=this;if(this.t!==void 0){var n=e.e,r=e.x;n!==void 0&&(n.x=r,e.e=void 0),r!==void 0&&(r.e=n,e.x=void 0),e===this.t&&(this.t=r,r===void 0&&Pn(function(){var i;(i=t.Z)==null||i.call(t)}))}};ce.prototype.subscribe=function(e){var t=this;return Cn(function(){var n=t.value;Pn(function(){return e(n)})},{name:"sub"})};ce.prototype.valueOf=function(){return this.value};ce.prototype.toString=function(){return this.value+""};ce.prototype.toJSON=function(){return this.value};ce.prototype.peek=function(){var e=this;return Pn(function(){return e.value})};Object.defineProperty(ce.prototype,"value",{get:function(){var e=gl(this);return e!==void 0&&(e.i=this.i),this.v},set:function(e){if(e!==this.v){if(ii>100)throw new Error("Cycle detected");(function(n){Ut!==0&&ii===0&&n.l!==Ya&&(n.l=Ya,ai={S:n,v:n.v,i:n.i,o:ai})})(this),this.v=e,this.i++,si++,Ut++;try{for(var t=this.t;t!==void 0;t=t.x)t.t.N()}finally{ui()}}}});function Pe(e,t){return new ce(e,t)}function hl(e){for(var t=e.s;t!==void 0;t=t.n)if(t.S.i!==t.i||!t.S.h()||t.S.i!==t.i)return!0;return!1}function yl(e){for(var t=e.s;t!==void 0;t=t.n){var n=t.S.n;if(n!==void 0&&(t.r=n),t.S.n=t,t.i=-1,t.n===void 0){e.s=t;break}}}function bl(e){for(var t=e.s,n=void 0;t!==void 0;){var r=t.p;t.i===-1?(t.S.U(t),r!==void 0&&(r.n=t.n),t.n!==void 0&&(t.n.p=r)):n=t,t.S.n=t.r,t.r!==void 0&&(t.r=void 0),t=r}e.s=n}function Nn(e,t){ce.call(this,void 0,t),this.x=e,this.s=void 0,this.g=si-1,this.f=4}Nn.prototype=new ce;Nn.prototype.h=function(){if(this.f&=-3,1&this.f)return!1;if((36&this.f)==32||(this.f&=-5,this.g===si))return!0;if(this.g=si,this.f|=1,this.i>0&&!hl(this))return this.f&=-2,!0;var e=z;try{yl(this),z=this;var t=this.x();(16&this.f||this.v!==t||this.i===0)&&(this.v=t,this.f&=-17,this.i++)}catch(n){this.v=n,this.f|=16,this.i++}return z=e,bl(this),this.f&=-2,!0};Nn.prototype.S=function(e){if(this.t===void 0){this.f|=36;for(var t=this.s;t!==void 0;t=t.n)t.S.S(t)}ce.prototype.S.call(this,e)};Nn.prototype.U=function(e){if(this.t!==void 0&&(ce.prototype.U.call(this,e),this.t===void 0)){this.f&=-33;for(var t=this.s;t!==void 0;t=t.n)t.S.U(t)}};Nn.prototype.N=function(){if(!(2&this.f)){this.f|=6;for(var e=this.t;e!==void 0;e=e.x)e.t.N()}};Object.defineProperty(Nn.prototype,"value",{get:function(){if(1&this.f)throw new Error("Cycle detected");var e=gl(this);if(this.h(),e!==void 0&&(e.i=this.i),16&this.f)throw this.v;return this.v}});function di(e,t){return new Nn(e,t)}function vl(e){var t=e.j;if(e.j=void 0,typeof t=="function"){Ut++;var n=z;z=void 0;try{t()}catch(r){throw e.x=void 0,e.f&=-2,e.f|=8,ja(e),r}finally{z=n,ui()}}}function ja(e){for(var t=e.s;t!==void 0;t=t.n)t.S.U(t);e.s=void 0,vl(e)}function kh(e){if(z!==this)throw new Error("Out-of-order effect");bl(this),z=e,this.f&=-2;try{8&this.f&&ja(this)}finally{ui()}}function sr(e,t){this.x=e,this.j=void 0,this.s=void 0,this.u=void 0,this.f=32,this.name=t?.name,Kr&&Kr.push(this)}sr.prototype.c=function(){var e=this.S();try{if(8&this.f||this.x===void 0)return;var t=this.x();typeof t=="function"&&(this.j=t)}finally{e()}};sr.prototype.S=function(){if(1&this.f)throw new Error("Cycle detected");this.f|=1,this.f&=-9,vl(this),yl(this),Ut++;var e=z;return z=this,kh.bind(this,e)};sr.prototype.N=function(){2&this.f||(this.f|=2,this.u=Xr,Xr=this)};sr.prototype.d=function(){this.x=void 0,this.f|=8,1&this.f||ja(this)};sr.prototype.dispose=function(){this.d()};function Cn(e,t){var n=new sr(e,t);try{n.c()}catch(i){throw n.d(),i}var r=n.d.bind(n);return r[Symbol.dispose]=r,r}var Sl,ci,li,Nh=typeof window<"u"&&!!window.__PREACT_SIGNALS_DEVTOOLS__;var wl=[];Cn(function(){Sl=this.N})();function $n(e,t){A[e]=t.bind(null,A[e]||function(){})}function eo(e){if(li){var t=li;li=void 0,t()}li=e&&e.S()}function _l(e){var t=this,n=e.data,r=$h(n);r.name="ReactiveDom",r.value=n;var i=oi(function(){for(var u=t,d=t.__v;d=d.__;)if(d.__c){d.__c.__$f|=4;break}var l=di(function(){var m=r.value.value;return m===0?0:m===!0?"":m||""}),c=di(function(){return!Array.isArray(l.value)&&!Ra(l.value)}),p=Cn(function(){if(this.N=Il,c.value){var m=l.value;u.__v&&u.__v.__e&&u.__v.__e.nodeType===3&&(u.__v.__e.data=m)}}),f=t.__$u.d;return t.__$u.d=function(){p(),f.call(this)},[c,l]},[]),a=i[0],s=i[1];return a.value?s.peek():s.value}_l.displayName="ReactiveTextNode";Object.defineProperties(ce.prototype,{constructor:{configurable:!0,value:jd(T,null).constructor},type:{configurable:!0,value:_l},props:{configurable:!0,get:function(){var e=this;return{data:{get value(){return e.value}}}}},__b:{configurable:!0,value:1}});$n("__b",function(e,t){if(eo(),ci=void 0,typeof t.type=="string"){var n,r=t.props;for(var i in r)if(i!=="children"){var a=r[i];a instanceof ce&&(n||(t.__np=n={}),n[i]=a,r[i]=a.peek())}}e(t)});$n("__r",function(e,t){if(e(t),t.type!==T){eo();var n,r=t.__c;r&&(r.__$f&=-2,(n=r.__$u)===void 0&&(r.__$u=n=(function(i,a){var s;return Cn(function(){s=this},{name:a}),s.c=i,s})((function(i){return function(){var a;Nh&&((a=this.y)==null||a.call(this)),i.__$f|=1,i.setState({})}})(r),typeof t.type=="function"?t.type.displayName||t.type.name:""))),ci=r,eo(n)}});$n("__e",function(e,t,n,r){eo(),ci=void 0,e(t,n,r)});$n("diffed",function(e,t){eo(),ci=void 0;var n;if(typeof t.type=="string"&&(n=t.__e)){var r=t.__np,i=t.props,a=n.U;if(a)for(var s in a){var u=a[s];u===void 0||r&&s in r||(u.d(),a[s]=void 0)}if(r){a||(a={},n.U=a);for(var d in r){var l=a[d],c=r[d];l===void 0?(l=Ch(n,d,c,i),a[d]=l):l.o(c,i)}}}e(t)});function Ch(e,t,n,r){var i=t in e&&e.ownerSVGElement===void 0,a=Pe(n);return{o:function(s,u){a.value=s,r=u},d:Cn(function(){this.N=Il;var s=a.value.value;r[t]!==s&&(r[t]=s,i?e[t]=s:s!=null&&(s!==!1||t[4]==="-")?e.setAttribute(t,s):e.removeAttribute(t))})}}$n("unmount",function(e,t){if(typeof t.type=="string"){var n=t.__e;if(n){var r=n.U;if(r){n.U=void 0;for(var i in r){var a=r[i];a&&a.d()}}}var s=t.__np;if(s){var u=t.props;for(var d in s)u[d]=s[d]}t.__np=void 0}else{var l=t.__c;if(l){l.__$f|=8;var c=l.__$u;c&&(l.__$u=void 0,c.d());var p=l.__$m;if(p){l.__$m=void 0;for(var f;f=p.pop();)f[Symbol.dispose]&&f[Symbol.dispose]()}}}e(t)});$n("__k",function(e){return Pn(e)});$n("__h",function(e,t,n,r){r<3&&(t.__$f|=2),e(t,n,r)});ir.prototype.shouldComponentUpdate=function(e,t){if(this.__R)return!0;var n=this.__$u,r=n&&n.s!==void 0;for(var i in t)return!0;if(this.__f||typeof this.u=="boolean"&&this.u===!0){var a=2&this.__$f;if(!(r||a||4&this.__$f)||1&this.__$f)return!0}else if(!(r||4&this.__$f)||3&this.__$f)return!0;for(var s in e)if(s!=="__source"&&e[s]!==this.props[s])return!0;for(var u in this.props)if(!(u in e))return!0;return!1};function $h(e,t){return oi(function(){return Pe(e,t)},[])}var Fh=function(e){queueMicrotask(function(){queueMicrotask(e)})};function Ah(){Ga(function(){for(var e;e=wl.shift();)Sl.call(e)})}function Il(){wl.push(this)===1&&(A.requestAnimationFrame||Fh)(Ah)}var Mh=2e3,Oh=4e3,za="the server does not answer",We=Pe(),Ja=new AbortController;function mi(){return Ja.signal}async function Ka(){We.value=await Eh(),We.value===za&&(Ja.abort(),Ja=new AbortController),setTimeout(Ka,Mh)}async function Eh(){try{let e=await fetch("/readyz",{cache:"no-store",signal:AbortSignal.timeout(Oh)}),t=await e.text();return e.ok||t.startsWith("the server is shutting down")?void 0:t.match(/^the store .*/)?.[0]??za}catch{return za}}var Qe=Pe("");function ur(){return Qe.peek()?{Authorization:`Bearer ${Qe.peek()}`}:{}}var dr={problem:"The server did not answer."};function Dl({problem:e,code:t=""}){return e===dr.problem||["UNAVAILABLE","INTERNAL","REPLY_TOO_LARGE"].includes(t)}async function U(e,t){let n;try{n=await(await fetch("/graphql",{method:"POST",headers:{"Content-Type":"application/json",...ur()},body:JSON.stringify({query:e.toString(),variables:t}),signal:mi()})).json()}catch{return dr}let{data:r,errors:i=[]}=n,a=i.find(s=>Rh(s,r));return a?Tl(a):r?{data:r,...i[0]&&Tl(i[0])}:dr}function Rh({path:e},t){if(!e||!t)return!0;let r=e[0]==="leaderboards"||e[0]==="leaderboardsById"?e.slice(0,1):e;return r.includes("user")||r.includes("item")?!1:r.reduce((i,a)=>i?.[a],t)==null}function Tl({message:e,extensions:{code:t}={}}){return{problem:t?`${e} (${t})`:e,code:t}}var xl=Pe(0);function kl(){xl.value++}function an(e,t,{changes:n=0,everyMs:r=5e3}={}){let[i,a]=Q({}),s=q(()=>{});return xt(()=>{let u=new AbortController,d,l=!1,c=!1;s.current=async()=>{if(c=!0,!l){for(l=!0;c;){c=!1;let m=await t(u.signal);if(u.signal.aborted)return;d=m.data??d,a({...m,data:d})}l=!1}};let p=()=>{!document.hidden&&!l&&s.current()},f=setInterval(p,r);return document.addEventListener("visibilitychange",p,{signal:u.signal}),()=>{clearInterval(f),u.abort()}},[e]),xt(()=>{s.current()},[e,n,xl.value,We.value]),i}function O(e,t,n){let r=async()=>{let i=await U(e,t);return{...i,data:i.data&&{...i.data,asked:t}}};return an(JSON.stringify(t),r,n)}var Xa=tl({});function V(){return cl(Xa)}function Pl(){let e=Qe.value!=="";return an(Qe.value,async()=>{try{let t={headers:ur(),cache:"no-store",signal:mi()},n=await fetch("/console/rights",t);return n.status===401?{data:{keyGiven:e}}:n.ok?{data:{rights:await n.json(),keyGiven:e}}:dr}catch{return dr}})}var x=new Intl.NumberFormat(void 0,{maximumFractionDigits:6}).format,to=e=>new Intl.ListFormat("en-GB").format(e);function $e(e){return e.charAt(0)+e.slice(1).toLowerCase().replaceAll("_"," ")}function j(e,t,n=`${t}s`){return`${x(e)} ${e===1?t:n}`}function k(e){let t=/\p{Cf}|(?! )\p{Z}/gu,n=e.replace(t,r=>`\\u{${r.codePointAt(0)?.toString(16)}}`);return n===e&&!/^ | $| {2}/.test(e)?e:`"${n}"`}function S({id:e,name:t}){let n=r=>/^[ -\u058f]*$/.test(r)?r:`\u2068${r}\u2069`;return t?`${n(t)} (${n(k(e))})`:n(k(e))}var Nl=["leaderboards","create","standings","restrictions","settings","user","lists"],ht=Pe(es(location.hash));addEventListener("hashchange",()=>{ht.value=es(location.hash)});function es(e){let[,t,n]=e.match(/^#([^?]*)\??(.*)/)??[];return{...Object.fromEntries(new URLSearchParams(n)),page:Nl.find(r=>r===t)??Nl[0]}}function $({page:e,...t}){let n=Object.entries(t).filter(r=>!!r[1]);return n.length?`#${e}?${new URLSearchParams(n)}`:`#${e}`}function me(e,{replace:t=!1}={}){let n=$(e);t||n===location.hash?history.replaceState(null,"",n):history.pushState(null,"",n),ht.value=es(n)}function nt({offset:e}){return Math.min(Math.max(0,Math.trunc(Number(e))||0),2147483647)}function _e(e,t){return{...e,around:null,offset:t>0?String(t):null}}var Lh=Symbol.for("pv"),Bh=0;function o(e,t,n,r,i,a){t||(t={});var s,u,d=t;if("ref"in d&&typeof e!="function")for(u in d={},t)u=="ref"?s=t[u]:d[u]=t[u];var l={type:e,props:d,key:n,ref:s,__k:null,__:null,__b:0,__e:null,__c:null,constructor:Lh,__v:--Bh,__i:-1,__u:0};return(i||a)&&(l.__source=i,l.__self=a),A.vnode&&A.vnode(l),l}function Cl(){let{keyName:e}=V(),{page:t}=ht.value;return o("header",{children:[o("h1",{children:[o("img",{src:"/console/icon.svg",alt:"",width:28,height:28}),"Topmost"]}),e&&o("nav",{id:"views",class:"tabs","aria-label":"Views",children:[o("a",{href:$({page:"leaderboards"}),"aria-current":t!=="user"&&t!=="lists",children:"Leaderboards"}),o("a",{href:$({page:"user"}),"aria-current":t==="user",children:"Users"}),o("a",{href:$({page:"lists"}),"aria-current":t==="lists",children:"History lists"})]}),o("nav",{id:"tools",class:"tabs","aria-label":"Tools",children:[o("a",{href:"/playground",children:"Playground"}),o("a",{href:"/schema.graphqls",children:"Schema"})]}),e&&Qe.value&&o("div",{id:"key",children:[o("bdi",{class:"muted",children:e}),o("button",{type:"button",class:"small",onClick:()=>location.reload(),children:"Forget key"})]})]})}var ts=globalThis.Temporal;var $l=(e,t)=>`Non-positive ${e}: ${t}`,Fl=(e,t)=>`Non-finite ${e}: ${t}`,Al=e=>`Cannot convert bigint to ${e}`,Ml="Invalid object",ro=(e,t,n,r)=>Fn(e,t)+`; must be between ${n}-${r}`,Fn=(e,t)=>`Invalid ${e}: ${t}`;var ns=1e3,rs=1e6,os=1e9,is=6e10,as=36e11;function yt(e){return e===void 0?Object.create(null):Mn(e)}function fi(e,t="number"){if(typeof e=="bigint")throw new TypeError(Al(t));if(e=Number(e),!Number.isFinite(e))throw new RangeError(Fl(t,e));return e}function ye(e,t){return Math.trunc(fi(e,t))||0}function oo(e,t){return Ol(ye(e,t),t)}function Ol(e,t="number"){if(e<=0)throw new RangeError($l(t,e));return e}function ss(e,t,n){return Math.min(Math.max(e,t),n)}function An(e){return e!==null&&(typeof e=="object"||typeof e=="function")}function Mn(e){if(!An(e))throw new TypeError(Ml);return e}var lr=Fn;var co=e=>`Missing ${e}`,ql="Invalid bag",Yl=(e,t,n)=>Fn(e,t)+"; must be "+Object.keys(n).join(),Gl="Cannot use valueOf",jl="Invalid calling context",Ss=e=>"Missing year"+(e?"/era/eraYear":""),En="Invalid leap month",zl=e=>Fn("Calendar",e),Jl=(e,t)=>`Unknown calendar ${e}; might need ${t}`,ws=e=>Fn("TimeZone",e),sn="Out-of-bounds date";var _s=e=>`Cannot parse: ${e}`;var Is=ss,Be=An;function I(e){throw new RangeError(e)}function Y(e){throw new TypeError(e)}function ls(e,t,n,r,i){return vt(t,((a,s)=>{let u=a[s];return u===void 0&&Y(co(s)),u})(e,t),n,r,i)}function vt(e,t,n,r,i,a){let s=Is(t,n,r);return i&&t!==s&&I(((u,d,l,c,p)=>p?ro(u,p[d],p[l],p[c]):ro(u,d,l,c))(e,t,n,r,a)),s}function cr(e,t=Map,n=1e4){let r=new t;return(i,...a)=>{if(r.has(i))return r.get(i);r.size>=n&&r.clear();let s=e(i,...a);return r.set(i,s),s}}var Kl=e=>_i({name:e},1),_i=(e,t)=>dn(n=>({value:n,configurable:1,writable:!t}),e),mo=e=>({[Symbol.toStringTag]:{value:e,configurable:1}});function dn(e,t){let n={};for(let r in t)n[r]=e(t[r],r);return n}function fo(e,t){let n={};for(let r of e)n[r]=t;return n}function Ts(e){let t={};for(let n of e)t[n]=r=>r[n];return t}function kt(e,t,n=Object.create(null)){for(let r of e)n[r]=t[r];return n}function Xl(e,t,n){for(let r of e)if(t[r]!==n[r])return 0;return 1}function Wh(e,t,n){let r={...n};for(let i=0;i<t;i++)r[e[i]]=0;return r}function Fe(e,...t){return(...n)=>e(...t,...n)}function Ds(){}function El(e){return e[0].toUpperCase()+e.substring(1)}function ve(...e){return[].concat(...e).sort()}function xs(e){return new RegExp(`^${e}$`)}function io(e){return parseInt(e.padEnd(9,"0"))}function rt(e){return e===void 0?0:parseInt(e)}function yi(e,t){return String(t).padStart(e,"0")}var bt=Fe(yi,2);function Vt(e,t){return Math.sign(e-t)}function Le(e,t){return e<t?-1:e>t?1:0}function ec(e,t){let n=e/t;return e%t<0n?n-1n:n}function ks(e,t){let n=ec(e,t);return[n,e-n*t]}function Zt(e,t){return[Math.floor(e/t),Ii(e,t)]}function Ii(e,t){return(e%t+t)%t}function hr(e,t){return Math.trunc(e/t)||0}function Ps(e,t){return e%t||0}function tc(e,t=1){return t*(.5+e/5)}function pi(e){return Math.abs(e%1)===.5}var Ns="iso8601",nc="gregory",Qh={bce:-1,ce:0};function rc(e){let t=e.normalize("NFD").toLowerCase().replace(/[^a-z0-9]/g,"");return t==="bc"||t==="b"?"bce":t==="ad"||t==="a"?"ce":t}var qe=void 0,oc=0;function St(e){return e===qe?"iso8601":e===0?"gregory":e.id}var qh=/^M(\d{2})(L?)$/;function ic(e){let t=qh.exec(e);return t||I((n=>`Invalid monthCode: ${n}`)(e)),[parseInt(t[1]),!!t[2]]}function ac(e,t){return"M"+bt(e)+(t?"L":"")}function cs(e,t,n){return e+(t||n&&e>=n?1:0)}var ms={nanosecond:0,microsecond:1,millisecond:2,second:3,minute:4,hour:5,day:6,week:7,month:8,year:9},Cs=Object.keys(ms);var po=ns,go=rs,Un=os,ho=is,yo=as,ln=864e11,wt=[1,po,go,Un,ho,yo,ln],Yh=BigInt(po),yr=BigInt(go),Rn=BigInt(Un),Gh=BigInt(ho),jh=BigInt(yo),ue=BigInt(ln);function sc(e,t){return Number((e<<256n)/t)/2**256}var Ae=Cs.slice(0,6),bo=Ts(Ae),Ti=["year"],Vn=["day"],$s=["day","month","year"],Di=["offset"],Fs=["timeZone"],br=["era","eraYear"],zh=["era","eraYear","year"],uc=["month","monthCode"],Jh=["day","month","monthCode"],fs=ve(Ae),Kh=ve(br,Ti),vo=ve(uc,Ti),dc=ve(br,vo),So=ve(["monthCode"],Ti),lc=ve(br,So),cc=ve(Vn,["monthCode"]),Zn=ve(Vn,vo),Hn=ve(Vn,br,vo),mc=ve(Zn,Ae),fc=ve(Hn,Ae),Xh=ve(Zn,Ae,Di),ey=ve(Hn,Ae,Di),pc=ve(Zn,Ae,Di,Fs),gc=ve(Hn,Ae,Di,Fs),ty=ve(Vn,So),ny=ve(Vn,br,So),Pt=fo(Ae,0);function As(e){return xi(e,1),e}var ry={hour:23,minute:59,second:59};function xi(e,t){let n={};for(let r of Ae)n[r]=vt(r,e[r],0,ry[r]||999,t);return n}function Ye(e){return Os(e)*Un+hc(e)}function Ms(e){return 1e3*Os(e)+e.millisecond}function Os(e){return 3600*e.hour+60*e.minute+e.second}function hc(e){return e.millisecond*go+e.microsecond*po+e.nanosecond}function Es(e){let[t,n]=Zt(e,ln);return[yc(n),t]}function yc(e){let[t,n]=Zt(e,go),[r,i]=Zt(n,po);return oy(t,r,i)}function oy(e,t=0,n=0){let[r,i]=Zt(e,36e5),[a,s]=Zt(i,6e4),[u,d]=Zt(s,1e3);return{hour:r,minute:a,second:u,millisecond:d,microsecond:t,nanosecond:n}}function Rl(e){let[t,n]=ks(e,Rn);return[Number(t),Number(n)]}function wo(e){return Number(ec(e,yr))}function Re(e){return Wt(e)+BigInt(Ye(e))}function bc(e){return _o(e)+Ms(e)}function Wt(e){return BigInt(ot(e))*ue}function _o(e){return 864e5*ot(e)}function ot(e){return ao(e.year,e.month,e.day)}function ao(e,t=1,n=1){let r=t-1;return e+=Math.floor(r/12),t=Ii(r,12),Date.UTC(e%400-400,t,0)/864e5+146097*(hr(e,400)+1)+n}function Io(e){let[t,n]=ks(e,ue);return{...vc(Number(t)),...yc(Number(n))}}function vc(e){let t=new Date(864e5*Ii(e,146097));return{year:t.getUTCFullYear()+400*Math.floor(e/146097),month:t.getUTCMonth()+1,day:t.getUTCDate()}}var Sc=1972;function iy(e){return[e,0]}function ps(e,t){if(!t)return{year:1972,month:e}}function ay(e,t,n){return{year:e,month:t,day:n}}function wc(e,t){switch(t){case 2:return ki(e)?29:28;case 4:case 6:case 9:case 11:return 30}return 31}function sy(e){return ki(e)?366:365}function ki(e){return e%4==0&&(e%100!=0||e%400==0)}function uy(e,t,n){return e+=hr(n,12),(t+=Ps(n,12))<1?(e--,t+=12):t>12&&(e++,t-=12),{year:e,month:t}}function dy(e,t,n,r){return 12*(n-e)+r-t}function Pi(e){return Ii(ao(e.year,e.month,e.day)+4,7)||7}function _c(e){return ao(e.year,e.month,e.day)-ao(e.year)+1}function Ic(e){let t=e.year,n=Math.floor((_c(e)-Pi(e)+10)/7),r=us(t);return n<1?n=r=us(--t):n>r&&(n=1,r=us(++t)),{weekOfYear:n,yearOfWeek:t,De:r}}function us(e){let t=Pi({year:e,month:1,day:1});return t===4||t===3&&ki(e)?53:52}function ly({year:e}){return e<1?{era:"bce",eraYear:1-e}:{era:"ce",eraYear:e}}function Tc(e){return vr(e),As(e)}function vr(e){return Dc(e,1),e}function Dc(e,t){let{year:n}=e,r=ls(e,"month",1,12,t);return{year:n,month:r,day:ls(e,"day",1,wc(n,r),t)}}function ee(e,t){return e?e.ae(t):t}function Ln(e,t,n){return e?e.L(t,n):iy(n)}function To(e,t){return e===0?ly(t):e&&e.h?.(t)||{}}function Wn(e,t,n,r){return e?e.de(t,n,r):ay(t,n,r)}function Rs(e,t){return e?e.j(t):12}function Ls(e,t,n){return e?e.o(t,n):wc(t,n)}function Ni(e,t){let{year:n,month:r}=ee(e,t),[i,a]=Ln(e,n,r);return ac(i,a)}function Bs(e,t){let{year:n}=ee(e,t);return e?e.p(n):ki(n)}function Us(e,t){let{year:n}=ee(e,t);return Rs(e,n)}function Vs(e,t){let{year:n,month:r}=ee(e,t);return Ls(e,n,r)}function Zs(e,t){let{year:n}=ee(e,t);return e?e.i(n):sy(n)}function xc(e,t){if(!e)return _c(t);let{year:n}=ee(e,t),r=Wn(e,n,1,1);return ot(t)-ot(r)+1}function kc(e,t){return e===qe?Ic(t).weekOfYear:void 0}function Pc(e,t){return e===qe?Ic(t).yearOfWeek:void 0}var J=Cs.map(e=>e+"s"),Hs=Ts(J),Nc=ve(J),cy=J.slice(0,6),Cc=J.slice(6),my=Cc.slice(1),Ie=fo(J,0),Ci=fo(cy,0),Ws=Fe(Wh,J);function $c(e,t){return t==null&&I(co(e)),t}var Me=Fe(fy,"string");function fy(e,t,n=e){return typeof t!==e&&Y(lr(n,t)),t}function Qs(e,t="number"){return Number.isInteger(e)||I(((n,r)=>`Non-integer ${n}: ${r}`)(t,e)),e||0}function $i(e){return typeof e=="symbol"&&Y("Cannot convert Symbol to string"),String(e)}function qs(e){if(!An(e))return e;let t=e[Symbol.toPrimitive];if(t!=null){typeof t!="function"&&Y();let n=Reflect.apply(t,e,["string"]);return An(n)&&Y(),n}return Date.prototype[Symbol.toPrimitive].call(e,"string")}function Fi(e){return typeof e=="boolean"?BigInt(e?1:0):typeof e=="string"?BigInt(e):(typeof e!="bigint"&&Y(`Invalid bigint: ${e}`),e)}function Do(e,t){return Qs(fi(e,t),t)}var Ht="smallestUnit",py={constrain:0,reject:1},gy={compatible:0,reject:1,earlier:2,later:3},hy={reject:0,use:1,prefer:2,ignore:3},yy={auto:0,never:1,critical:2,always:3},by={auto:0,never:1,critical:2},vy={auto:0,never:1},Sy={floor:0,halfFloor:1,ceil:2,halfCeil:3,trunc:4,halfTrunc:5,expand:6,halfExpand:7,halfEven:8},wy=[Math.floor,e=>pi(e)?Math.floor(e):Math.round(e),Math.ceil,e=>pi(e)?Math.ceil(e):Math.round(e),Math.trunc,e=>pi(e)?Math.trunc(e)||0:Math.round(e),e=>e<0?Math.floor(e):Math.ceil(e),e=>Math.sign(e)*Math.round(Math.abs(e))||0,e=>pi(e)?(e=Math.trunc(e)||0)+e%2:Math.round(e)],_y={previous:-1,next:1};function Ys(e){let t=e.roundingIncrement;if(t===void 0)return 1;let n=ye(t,"roundingIncrement");return(n<1||n>10**9)&&I(lr("roundingIncrement",n)),n}function Gs(e){let t=e.fractionalSecondDigits;if(t!==void 0){if(typeof t!="number"){if($i(t)==="auto")return;I(lr("fractionalSecondDigits",t))}t=vt("fractionalSecondDigits",Math.floor(t),0,9,1)}return t}function js(e,t,n=0,r){let i=t[e];if(i===void 0)return r?n:void 0;if(i=$i(i),i==="auto")return r?n:null;let a=ms[i];return a===void 0&&(a=J.indexOf(i)),a<0&&I(Yl(e,i,ms)),a}function cn(e,t,n,r=0){let i=n[e];if(i===void 0)return r;let a=$i(i),s=t[a];return s===void 0&&I(Yl(e,a,t)),s}var Sr=Fe(js,Ht),Fc=Fe(js,"largestUnit"),Iy=Fe(js,"unit"),Ac=Fe(cn,"overflow",py),Mc=Fe(cn,"disambiguation",gy),Ty=Fe(cn,"offset",hy),zs=Fe(cn,"calendarName",yy),Dy=Fe(cn,"timeZoneName",by),xy=Fe(cn,"offset",vy),wr=Fe(cn,"roundingMode",Sy),ky=Fe(cn,"direction",_y);function Ai(e,t){return typeof e=="string"?((n,r)=>{let i=Object.create(null);return i[n]=r,i})(t,e):Mn(e)}function Js(e,t,n,r){let i=r?ln:wt[t+1];if(i){let a=e*wt[t];(i%a||!r&&a===i)&&I(lr("roundingIncrement",e))}else!n&&e>1&&I(lr("roundingIncrement",e));return e}function mr(e,t,n,r){return t!=null&&vt(e,t,n,r,1,Cs),t}function Oc(e,t){t>e&&I("smallestUnit > largestUnit")}function Qn(e,t,n,r=9,i=0,a=4){t=yt(t);let s=Fc(t,i),u=Ys(t),d=wr(t,a),l=Sr(t,i,1);return s=mr("largestUnit",s,i,r),l=mr(Ht,l,i,r),s==null?s=Math.max(n,l):Oc(s,l),u=Js(u,l,1),e&&(d=(c=>c<4?(c+2)%4:c)(d)),[s,l,u,d]}function xo(e,t=6,n){let r=Ys(e=Ai(e,Ht)),i=wr(e,7),a=Sr(e);return a=$c(Ht,a),a=mr(Ht,a,0,t),r=Js(r,a,void 0,n),[a,r,i]}function de(e,t){return kt($s,e,kt(Ae,t))}var Ks=BigInt(1e8)*ue,Xs=BigInt(-1e8)*ue,Ec=Xs-ue;function so(e){let t=12*e.year+e.month;return(t<-3261848||t>3309129)&&I(sn),e}function Ge(e,t=1){let n=Wt(e);return(n<(t?Ec:Xs)||n>Ks)&&I(sn),e}function qn(e){return Py(Re(e)),e}function Py(e){return(e<=Ec||e>=Ks+ue)&&I(sn),e}function It(e){return(e<Xs||e>Ks)&&I(sn),e}function eu(e,t){return It(Wt(e)+BigInt(Ye(e)-t))}function fr(e,t,n){return tu(e/t,n)*t||0}function tu(e,t){return wy[t](e)}function Ny(e,t,n,r){let{me:i,_:a,ee:s}=Rc(e,t,r,n),u=s-a;return u?sc(BigInt(i)*u+BigInt(t)*(n-a),u):i}function Cy(e,t,n,r){let i=Lc(t,e._,e.ee);return fr(e.me+i*(e.qe-e.me),n,r)}function Rc(e,t,n,r){let i=Ll(e,t,n);return((a,s,u,d)=>d>0?s<=a&&a<=u:u<=a&&a<=s)(r,i._,i.ee,Math.sign(t))||(i=Ll(e+t,t,n)),i}function Ll(e,t,n){let r=e+t;return{me:e,qe:r,_:n(e),ee:n(r)}}function Lc(e,t,n){let r=n-t,i=e-t;if(!i)return 0;let a=i<0n?-i:i,s=r<0n?-r:r,u=Le(i,0n)===Le(r,0n)?1:-1;return Le(a,s)<=0?a===s?u:tc(Le(2n*a,s),u):Number(i)/Number(r)}function it(e){return{epochNanoseconds:e}}function at(e,t,n){return{calendar:n,timeZone:t,epochNanoseconds:e}}function Nt(e,t){return kt(Ae,e,ne(e,t))}function ne(e,t){return kt($s,e,{calendar:t})}function Yn(e){return kt(Ae,e)}function _t(e){return kt(J,e,{sign:$o(e)})}function Bc(e,t,n,r){return at(t===6?Fy(e,r):Ay(e,t,n,r),e.timeZone,e.calendar)}function Uc(e){let[t,n]=Wc(e);return Number(n-t)/yo}function Vc(e){let{timeZone:t,calendar:n}=e;return at(pr(t,de(be(e),Pt)),t,n)}function Mi(e,t,n,r,i,a,s,u){if(r===0&&i===1)return e;let d=$o(e)||1,l=vi(r,u)?u&&r<6&&n>=6?Oy:Ey:My,[c,p,f]=l(d,e,t,n,r,i,a,s);return f&&r!==7&&(c=((m,g,h,y,b,v)=>{for(let _=y+1;_<=h;_++){if(_===7&&h!==7)continue;let D=Ws(_,m);D[J[_]]+=b;let te=Le(g,uu(v,D));if(te&&te!==b)break;m=D}return m})(c,p,n,Math.max(6,r),d,s)),c}function Bl(e,t,n,r,i){let a=Oi(Qt(e),ko(n,r),i);return{...Ie,...un(a,t)}}function $y(e,t,n){let r=Math.max(Math.min(qt(e),6),3);return un(Oi(Qt(e),BigInt(t),n),r)}function Fy(e,t){let[n,r]=Wc(e);return Ry(e.epochNanoseconds,n,r,t)}function Ay(e,t,n,r){if(t===0&&n===1)return e.epochNanoseconds;let i=be(e);return By(e.timeZone,nu(i,t,n,r),i.offsetNanoseconds)}function nu(e,t,n,r){return Hc(e,Ri(t,n),r,wt[t+1])}function Zc(e,t,n,r){return ru(e,Ri(t,n),r,wt[t+1])}function Hc(e,t,n,r){let[i,a]=ru(e,t,n,r),s=de(_r(e,a),i);return qn(s),s}function ru(e,t,n,r=ln){let i=Ye(e),a=i%r;return Es(i-a+fr(a,t,n))}function My(e,t,n,r,i,a,s,u){let d=J[i],l=Ws(i,t);i===7&&(t={...t,weeks:t.weeks+Math.trunc(t.days/7)});let c=hr(t[d],a)*a,p=Rc(c,a*e,m=>(l[d]=m,uu(u,l)),n),f=Cy(p,n,a,s);return l[d]=f,[l,f===p.qe?p.ee:p._,f!==c]}function Oy(e,t,n,r,i,a,s,u){let d=Number(Ir(t)),l=Ri(i,a),c=fr(d,l,s),p={...t,...Ci},f=u.V(p),m=u.V({...p,days:p.days+e}),g=Number(m-f);Math.sign(g)!==e&&I("Out-of-bounds TimeZone gap");let h=c-g,y=0,b;h&&Math.sign(h)!==e?b=f+BigInt(c):(y+=e,c=fr(h,l,s),b=m+BigInt(c));let v=Zi(c);return[{...t,...v,days:t.days+y},b,!!y]}function Ey(e,t,n,r,i,a,s){let u=Qt(t),d=Oi(u,ko(i,a),s),l=d-u,c=Math.sign(Number(d/ue)-Number(u/ue))===e,p=un(d,Math.min(r,6));return[{...t,...p},n+l,c]}function Wc(e){let{timeZone:t}=e,n=de(be(e),Pt),r=de(_r(n,1),Pt);return[pr(t,n),pr(t,r)]}function Ry(e,t,n,r){return tu(Lc(e<n?e:n-1n,t,n),r)?n:t}function bi(e){return fr(e,ho,7)}function Oi(e,t,n){return Qc(e,t,n,e/t%2n)}function Ei(e,t,n){let[r,i]=ks(e,ue),a=r*ue;return a+Qc(i,t,n,a/t+i/t&1n)}function Qc(e,t,n,r){let i=e/t,a=e%t,s=0;a&&(s=tc(Le(2n*(a<0n?-a:a),t),Math.sign(Number(a))));let u=tu(Number(r)+s,n);return(i-r+BigInt(u))*t}function Ri(e,t){return wt[e]*t}function ko(e,t){return BigInt(wt[e])*BigInt(t)}var be=cr(Ly,WeakMap);function Ly(e){let{epochNanoseconds:t,timeZone:n}=e,r=n.B(t);return{...Io(t+BigInt(r)),offsetNanoseconds:r}}function By(e,t,n){return Po(e,t,n,2,0)}function Po(e,t,n,r=0,i=0,a,s){if(s||n!==void 0&&r===1)return eu(t,n||0);let u=e.N(t);if(n!==void 0&&r!==3){Ge(t,0);let d=((l,c,p,f)=>{let m=Re(c);f&&(p=bi(p));for(let g of l){let h=Number(m-g);if(f&&(h=bi(h)),h===p)return g}})(u,t,n,a);if(d!==void 0)return d;r===0&&I("Invalid TimeZone offset")}return Gn(e,t,i,u)}function Gn(e,t,n=0,r=e.N(t)){if(r.length===1)return r[0];if(n===1&&I("Ambiguous offset"),r.length)return r[n===3?1:0];let i=Re(t),a=((u,d)=>{let l=u.B(d-ue);return(c=>(c>ln&&I("Out-of-bounds TimeZone gap"),c))(u.B(d+ue)-l)})(e,i),s=Io(i+BigInt(a*(n===2?-1:1)));return(r=e.N(s))[n===2?0:r.length-1]}function pr(e,t){let n=e.N(t);if(n.length)return n[0];let r=Re(t)-ue;return e.C(r,1)}function ou(e,t,n,r=0){let i=qt(n,7);n[J[i]]&&vt("unit",i,8,9,1,J);let a=Ge(uo(e,t));return uo(e,Ct(e,a,n,r))}function gr(e,t,n=0){let{calendar:r,epochNanoseconds:i,timeZone:a}=e,s=Ir(t),u=i;if(um(t)){let d=be(e);u=Gn(a,de(Ct(r,d,{...t,...Ci},n),d))+s}else u+=s;return{...e,epochNanoseconds:It(u)}}function Li(e,t,n,r=0){let[i,a]=Bi(t,n);return qn(de(Ct(e,t,{...n,...Ci,days:n.days+a},r),i))}function Bi(e,t){return Vy(e,Ir(t))}function iu(e,t){return Zy(e,(vt("unit",qt(n=t),0,5,1,J),Ir(n)));var n}function Ct(e,t,n,r=0){let{years:i,months:a,weeks:s,days:u}=n,d;if(u+=Number(Ir(n)/ue),i||a)d=au(e,t,i,a,r);else{if(!s&&!u)return t;d=t}return(s||u)&&(d=_r(d,7*s+u)),Ge(d)}function uo(e,t){return _r(t,1-ee(e,t).day)}function au(e,t,n,r,i){let a=ee(e,t),{year:s,month:u,day:d}=a;if(n){let[l,c]=Ln(e,s,u);s+=n,u=vt("month",gs(e,s,l,c,i),1,Rs(e,s),i)}return r&&({year:s,month:u}=Uy(e,s,u,r)),d=vt("day",d,1,Ls(e,s,u),i),Wn(e,s,u,d)}function Uy(e,t,n,r){return e?e.ne(t,n,r):uy(t,n,r)}function gs(e,t,n,r,i){let a=e?e.q(t):void 0;if(r){let s=e?e.l:void 0;if(a!==void 0&&(s<0||a===n+1))return a;if(i===1&&I(En),s<0)return-s}return cs(n,0,a)}function Vy(e,t){let n=Number(t/ue),r=Number(t%ue),[i,a]=Es(Ye(e)+r);return[i,n+a]}function Zy(e,t){return It(e+t)}function _r(e,t){return t?vc(ot(e)+t):e}function No(e,t){return qc(St(e),St(t)),e}function qc(e,t){e!==t&&I(((n,r)=>`Mismatching calendars: ${n} and ${r}`)(e,t))}function Yc(e,t){return e.m!==t.m&&I(`Mismatching time zones: ${e.id} and ${t.id}`),e}function Gc(e){return e.timeZone.id}function jc(e,t,n,r,i,a,s){return r<6?Co(t.epochNanoseconds,n.epochNanoseconds,r,i,a,s):((u,d,l,c,p,f,m)=>{let g=Yc(d.timeZone,l.timeZone),h=l.epochNanoseconds;if(h===d.epochNanoseconds)return Ie;let y;return y=su(g,u,d,l,c),y=Mi(y,h,c,p,f,m,du(u,g,d),1),y})(e,t,n,r,i,a,s)}function zc(e,t,n,r,i,a,s){return r<=6?Co(Re(t),Re(n),r,i,a,s):((u,d,l,c,p,f,m)=>{let g=Re(l),h=Le(g,Re(d));if(!h)return Ie;let y;return y=nm(u,d,l,h,c),y=Mi(y,g,c,p,f,m,((b,v)=>({re:Re(v),V:_=>Re(de(Ct(b,v,_),v))}))(u,d)),y})(e,t,n,r,i,a,s)}function Jc(e,t,n,r,i,a,s){let u=uo(e,t),d=uo(e,n);return Vi(u,d)?em(e,Ge(u),Ge(d),r,i,a,s,8):Ie}function Kc(e,t,n,r,i,a,s,u=6){return r===6?Co(Wt(t),Wt(n),r,i,a,s):em(e,t,n,r,i,a,s,u)}function Xc(e,t,n,r,i,a){let s=fr(Ye(t)-Ye(e),Ri(r,i),a);return{...Ie,...Zi(s,n)}}function em(e,t,n,r,i,a,s,u=6){let d=Wt(n);if(!Vi(t,n))return Ie;let l;return l=Ui(e,t,n,r),i===u&&a===1||(l=Mi(l,d,r,i,a,s,lu(e,t))),l}function Co(e,t,n,r,i,a){return{...Ie,...un(Oi(t-e,ko(r,i),a),n)}}function su(e,t,n,r,i){return i<6?{...Ie,...un(r.epochNanoseconds-n.epochNanoseconds,i)}:((a,s,u)=>{let d=Le(u.epochNanoseconds,s.epochNanoseconds);if(!d)return Ie;if(!Vi(be(s),be(u)))return{...Ie,...un(u.epochNanoseconds-s.epochNanoseconds,5)};let[l,c,p]=Hy(a,s,u,d);return{...(f=l,m=c,Ui(t,f,m,i)),...Zi(p)};var f,m})(e,n,r)}function tm(e,t,n,r){let i=Re(t),a=Re(n),s=Le(a,i);return s?r<=6?{...Ie,...un(a-i,r)}:nm(e,t,n,s,r):Ie}function nm(e,t,n,r,i){let a=n,s=Ye(n)-Ye(t);return Math.sign(s)===-r&&(a=_r(n,-r),s+=ln*r),{...Ui(e,t,a,i),...Zi(s)}}function Hy(e,t,n,r){let i=be(t),a=be(n),s=n.epochNanoseconds,u=0,d=Ye(a)-Ye(i);Math.sign(d)===-r&&u++;let l=r>0?2:1;for(;;u++){let c=_r(a,u*-r),p=Gn(e,de(c,i));if(u===l||Le(s,p)!==-r)return[i,c,Number(s-p)]}}function Ui(e,t,n,r){if(r<=7)return((d,l,c)=>{let p=Ul(l,c);return d?{...Ie,weeks:hr(p,7),days:Ps(p,7)}:{...Ie,days:p}})(r===7,t,n);let i=Vi(n,t),a=0,s=0,u=0;if(i){let{year:d,month:l,day:c}=ee(e,t),{year:p,month:f,day:m}=ee(e,n),g=Vt(c,m),h=l;if(r===9&&(a=p-d)){let[y,b]=Ln(e,d,l),[v,_]=Ln(e,p,f);h=gs(e,p,y,b,0),(i*(Vt(2*y+Number(b),2*v+Number(_))||g)>0||i*(Vt(h,f)||g)>0)&&(a-=i,h=gs(e,d+a,y,b,0))}s=(e?e.he(d+a,h,p,f):dy(d+a,h,p,f))-(i*g>0?i:0),u=Ul(a||s?au(e,t,a,s,0):t,n)}return{...Ie,years:a,months:s,days:u}}function Vi(e,t){return Vt(e.year,t.year)||Vt(e.month,t.month)||Vt(e.day,t.day)}function Ul(e,t){return ot(t)-ot(e)}function rm(e,t,n){return lo(e)?((r,i,a)=>{let{calendar:s,timeZone:u}=r,d=gr(r,i);return[su(u,s,r,d,a),d.epochNanoseconds,du(s,u,r)]})(e,t,n):((r,i,a)=>{let{calendar:s}=r,u=qn(de(r,Pt)),d=Li(s,u,i);return[tm(s,u,d,a),Re(d),lu(s,r)]})(e,t,n)}function Vl(e,t){return t.days+ot(Ct(e.calendar,e,{...t,...Ci,days:0}))-ot(e)}function uu(e,t){return um(t)?e.V(t):e.re}function du(e,t,n){let r=be(n);return{re:n.epochNanoseconds,V:i=>Gn(t,de(Ct(e,r,i),r))}}function lu(e,t){return{re:Wt(t),V:n=>Wt(Ct(e,t,n))}}function lo(e){return"timeZone"in e}function vi(e,t){return e<=6-(t?1:0)}function cu(e,t,n){let r={};for(let i=t;i>=0;i--){let a=wt[i];r[n[i]]=hr(e,a),e=Ps(e,a)}return r}var Wy=2**53;function mu(e,t,n){let r=Math.max(qt(t),qt(n));return vt("unit",r,0,6,1,J),((i,a,s,u)=>_t(mn(((d,l,c,p)=>{let f=Qt(d)+Qt(l)*BigInt(p?-1:1);return Number.isFinite(Number(f/ue))||I(sn),{...Ie,...un(f,c)}})(a,s,u,i))))(e,t,n,r)}function om(e,t,n){let r=qt(t),[i,a,s,u,d]=((m,g,h)=>{m=Ai(m,Ht);let y=Fc(m),b=h(m.relativeTo),v=Ys(m),_=wr(m,7),D=Sr(m);return y===void 0&&D===void 0&&I("Required smallestUnit or largestUnit"),D==null&&(D=0),y==null&&(y=Math.max(D,g)),Oc(y,D),v=Js(v,D,1),v>1&&D>5&&y!==D&&I("For calendar units with roundingIncrement > 1, use largestUnit = smallestUnit"),[y,D,v,_,b]})(n,r,e);if(!d&&Math.max(r,i)<=6)return _t(mn(Bl(t,i,a,s,u)));d||I("Missing relativeTo");let l=lo(d);if(!t.sign&&(!l||i<6))return t;let[c,p,f]=rm(d,t,Math.max(i,3));return _t(i<3?Bl(c,i,a,s,u):Mi(c,p,i,a,s,u,f,l))}function im(e){return e.sign===-1?fu(e):e}function fu(e){return _t(st(e))}function st(e){let t={};for(let n of J)t[n]=-1*e[n]||0;return t}function $o(e,t=J){let n=0;for(let r of t){let i=Math.sign(e[r]);i&&(n&&n!==i&&I("Cannot mix duration signs"),n=i)}return n}function mn(e){for(let t of my)Qy(t,e[t]);return hs(e),e}function hs(e){let t=Qt(e);return am(Number(t/Rn)),t}function Qy(e,t){return vt(e,t,-4294967295,4294967295,1)}function am(e){Number.isSafeInteger(e)||I("Out-of-bounds duration")}function Qt(e){return BigInt(e.days)*ue+Ir(e)}function Ir(e){return BigInt(e.hours)*jh+BigInt(e.minutes)*Gh+sm(e)}function sm(e){return BigInt(e.seconds)*Rn+BigInt(e.milliseconds)*yr+BigInt(e.microseconds)*Yh+BigInt(e.nanoseconds)}function un(e,t=6){let n=Number(e/ue),r=Number(e%ue),i=wt[t],a=t<=3?Number(e/BigInt(i)):n*(ln/i)+hr(r,i);Number.isFinite(a)||I(sn),t<=3&&Math.abs(a)/(Un/wt[t])>=Wy&&I(sn);let s=cu(r,t,J);return s[J[t]]=a,s}function Zi(e,t=5){return cu(e,t,J)}function um(e){return!!$o(e,Cc)}function qt(e,t=9){for(;t>0&&!e[J[t]];t--);return t}function Fo(e,t){return Le(e.epochNanoseconds,t.epochNanoseconds)}function dm(e,t,n,r){let i=e(yt(r).relativeTo),a=Math.max(qt(t),qt(n));if(Xl(J,t,n))return 0;if(vi(a,i&&lo(i)))return Le(Qt(t),Qt(n));if(i||I("Missing relativeTo"),lo(i))return Le(gr(i,t).epochNanoseconds,gr(i,n).epochNanoseconds);let s=Vl(i,t),u=Vl(i,n);return Le(hs({...t,days:s}),hs({...n,days:u}))}function pu(e,t){return jn(e,t)||Hi(e,t)}function jn(e,t){return Vt(ot(e),ot(t))}function Hi(e,t){return Vt(Ye(e),Ye(t))}function lm(e,t){return!Fo(e,t)}function cm(e,t){return!Fo(e,t)&&e.timeZone.m===t.timeZone.m&&e.calendar===t.calendar}function mm(e,t){return!pu(e,t)&&e.calendar===t.calendar}function fm(e,t){return!jn(e,t)&&e.calendar===t.calendar}function pm(e,t){return!jn(e,t)&&e.calendar===t.calendar}function gm(e,t){return!jn(e,t)&&e.calendar===t.calendar}function hm(e,t){return!Hi(e,t)}function Ao(e){return e===0?Qh:e?e.k:void 0}function Oe(e,t,n=t){return Ao(e)?n:t}function ym(e,t){let n=t||void 0,r=Ao(t),{era:i,eraYear:a,year:s}=e;if(s!==void 0&&(s=ye(s,"year")),a!==void 0&&(a=ye(a,"eraYear")),i!==void 0||a!==void 0){i!==void 0&&a!==void 0||Y("Mismatching era/eraYear"),r||I("Forbidden era/eraYear");let u=rc(i),d=r[u];d===void 0&&I((c=>`Invalid era: ${c}`)(i));let l=n?.$?n.$(a,u,d):qy(a,d);s!==void 0&&s!==l&&I("Mismatching year/eraYear"),s=l}else s===void 0&&Y(Ss(r));return s}function Si(e,t,n,r,i){let{month:a,monthCode:s}=e;if(s!==void 0){let u=((d,l,c,p,f=ic(l))=>{let m=d?d.q(c):void 0,[g,h]=f,y=cs(g,h,m);if(h){let b=d?d.l:void 0;b===void 0&&I(En),b>0?(y>b&&I(En),m!==y&&(p===1&&I(En),y=cs(g,0,m))):(y!==-b&&I(En),m===void 0&&p===1&&I(En))}return y})(t,s,n,i,r);a!==void 0&&a!==u&&I("Mismatching month/monthCode"),a=u,i=1}else a===void 0&&Y("Missing month/monthCode");return vt("month",a,1,Rs(t,n),i)}function ys(e,t,n,r,i){return ls(e,"day",1,Ls(t,n,r),i)}function qy(e,t){return(t+e)*(Math.sign(t)||1)||0}function Tr(e,t){return xi(kt(Ae,{...Pt,...e}),t)}var Yy=/^([+-])([01]\d|2[0-3])(?:(:?)([0-5]\d)(?:\3([0-5]\d)(?:[.,](\d{1,9}))?)?)?$/;function gu(e){let t=bm(e);return t===void 0&&I(_s(e)),t}function bm(e,t){let n=Yy.exec(e);if(n)return t&&n[5]&&I(_s(e)),(r=>r&&r!=="+"?-1:1)(n[1])*(parseInt(n[2])*yo+rt(n[4])*ho+rt(n[5])*Un+io(n[6]||""))}var ut={era:$i,month:oo,monthCode(e,t){return Me(qs(e),t)},day:oo},hu=fo(Ae,ye),vm=fo(J,Do),yu=Object.assign({},ut,hu),bu={offset(e){return gu(Me(qs(e)))},...yu};function le(e,t,n,r,i=!r){let a={},s=0;for(let u of t){let d=e[u];if(d!==void 0){s=1;let l=n[u];l&&(d=l(d,u)),a[u]=d}else r&&r.includes(u)&&Y(co(u))}return i&&!s&&Y("No valid fields: "+t.join()),a}function F(e){return e===void 0?0:Ac(Mn(e))}function Bn(e,t=0){e=yt(e);let n=Mc(e),r=Ty(e,t);return[Ac(e),r,n]}function Sm(e){return Mc(yt(e))}function dt(e,t,n){let r=Ao(t);e.year!==void 0||e.era!==void 0&&e.eraYear!==void 0||Y(Ss(r)),e.monthCode===void 0&&e.month===void 0&&Y("Missing month/monthCode"),n||e.day!==void 0||Y(co("day"));let i=wm(e);return[ym(e,t),i]}function Wi(e,t){let n=t===qe,r=Ao(t);e.day===void 0&&Y(co("day")),n||e.month===void 0||e.year!==void 0||e.era!==void 0&&e.eraYear!==void 0||Y(Ss(r));let i=wm(e);return[e.eraYear!==void 0||e.year!==void 0?ym(e,t):void 0,i]}function Mo(e,t=Pt,n){let r=de(e,t);return qn(r),Nt(r,n)}function Gt(e,t,n,r,i){let a=Si(e,t,n,r,i);return ne(Ge(Wn(t,n,a,ys(e,t,n,a,i))),t)}function Qi(e,t,n,r,i){return Gy(t,n,Si(e,t,n,r,i))}function qi(e,t,n,r,i){let a=t===qe,s=n,u,d,l;if(s===void 0&&a&&(s=1972),s!==void 0){a||Ge(Wn(t,s,1,1));let c=Si(e,t,s,r,i);u=ys(e,t,s,c,i),[d,l]=Ln(t,s,c)}else{e.monthCode===void 0&&Y("Missing month/monthCode"),[d,l]=r;let c=t?t.te:1972;if(c!==void 0)u=ys(e,t,c,Si(e,t,c,r,i),i);else{let p=i===0&&t?t.fe?.(d,l,e.day):void 0;u=p!==void 0?p:e.day}}return jy(t,d,l,u,e.day,i)}function Gy(e,t,n){return ne(so(Wn(e,t,n,1)),e)}function jy(e,t,n,r,i,a){let s=n;s&&((e&&e.R?.[t])??1/0)<i&&(a===1&&I(En),s=0,r=Is(i,1,(e&&e.O)??1/0));let u=e?e.u(t,!!s,r):ps(t,!!s);for(;!u&&a===0&&r>1;)r--,u=e?e.u(t,!!s,r):ps(t,!!s);u||I("Cannot guess year");let{year:d,month:l}=u;return ne(Ge(Wn(e,d,l,r)),e)}function wm(e){if(e.monthCode!==void 0)return ic(e.monthCode)}var $t=Intl.DateTimeFormat;function zy(e,t){t<-864e13&&I(sn);let n=e.formatToParts(t),r={};for(let i of n)r[i.type]=i.value;return r}var Jy={El_Aaiun:16,Tucuman:12,Tirane:11,Riga:10,Simferopol:9,Vienna:9,Tunis:8,Boa_Vista:6,Fortaleza:6,Maceio:6,Noronha:6,Recife:6,Gaza:6,Hebron:6,DeNoronha:6},gi=-4e9;function _m(e,t=4){let n=Gs(e),r=wr(e,4),i=Sr(e);return[r,...Su(mr(Ht,i,0,t),n)]}function vu(e){return zs(yt(e))}function Im(e,t){return _m(yt(e),t)}function Su(e,t){return e!=null?[wt[e],e<4?9-3*e:-1]:[t===void 0?1:10**(9-t),t]}function wu(e,t,n){let[r,i,a,s]=(d=>{let l=Gs(d=yt(d)),c=wr(d,4),p=Sr(d);return[d.timeZone,c,...Su(mr(Ht,p,0,4),l)]})(n),u=r!==void 0;return((d,l,c,p,f,m)=>{c=Ei(c,BigInt(f),p);let g=l.B(c);return Pu(Io(c+BigInt(g)),m)+(d?Oo(bi(g)):"Z")})(u,Ue(u?e(r):"UTC"),t.epochNanoseconds,i,a,s)}function _u(e,t){let n=(r=>{r=yt(r);let i=zs(r),a=Gs(r),s=xy(r),u=wr(r,4),d=Sr(r);return[i,Dy(r),s,u,...Su(mr(Ht,d,0,4),a)]})(t);return((r,i,a,s,u,d,l,c,p,f)=>{s=Ei(s,BigInt(p),c);let m=a.B(s);return Pu(Io(s+BigInt(m)),f)+Oo(bi(m),l)+eb(i,d)+Nu(r,u)})(e.calendar,e.timeZone.id,e.timeZone,e.epochNanoseconds,...n)}function Iu(e,t){let n=(r=>(r=yt(r),[zs(r),..._m(r)]))(t);return((r,i,a,s,u,d)=>Pu(Hc(i,u,s),d)+Nu(r,a))(e.calendar,e,...n)}function Tu(e,t){return n=e.calendar,r=e,i=vu(t),wi(r)+Nu(n,i);var n,r,i}function Du(e,t){return Tm(e.calendar,Dm,e,vu(t))}function xu(e,t){return Tm(e.calendar,Xy,e,vu(t))}function Tm(e,t,n,r){let i=r>1||r===0&&e!==qe;return r===1?e===qe?t(n):wi(n):i?wi(n)+km(St(e),r===2):t(n)}function ku(e,t){return((n,r,i,a)=>xm(ru(n,i,r)[0],a))(e,...Im(t))}function Yi(e,t){let[n,r,i]=Im(t,3);return r>1&&((e={...e,...$y(e,r,n)}).sign=$o(e),mn(e)),Ky(e,i)}function Ky(e,t){let{sign:n}=e,r=n===-1?st(e):e,{hours:i,minutes:a}=r,s=sm(r),u=Number(s/Rn),d=Number(s%Rn);am(u);let l=Cu(d,t),c=t>=0||!n||l;return(n<0?"-":"")+"P"+Zl({Y:On(r.years),M:On(r.months),W:On(r.weeks),D:On(r.days)})+(i||a||u||c?"T"+Zl({H:On(i),M:On(a),S:On(u,c)+l}):"")}function Zl(e){let t=[];for(let n in e){let r=e[n];r&&t.push(r,n)}return t.join("")}function On(e,t){if(!e&&!t)return"";let n=Object.create(null);return n.useGrouping=0,e.toLocaleString("fullwide",n)}function Pu(e,t){return wi(e)+"T"+xm(e,t)}function wi(e){return Dm(e)+"-"+bt(e.day)}function Dm(e){let{year:t}=e;return(t<0||t>9999?Pm(t)+yi(6,Math.abs(t)):yi(4,t))+"-"+bt(e.month)}function Xy(e){return bt(e.month)+"-"+bt(e.day)}function xm(e,t){let n=[bt(e.hour),bt(e.minute)];return t!==-1&&n.push(bt(e.second)+((r,i,a,s)=>Cu(r*go+i*po+a,s))(e.millisecond,e.microsecond,e.nanosecond,t)),n.join(":")}function Oo(e,t=0){if(t===1)return"";let[n,r]=Zt(Math.abs(e),yo),[i,a]=Zt(r,ho),[s,u]=Zt(a,Un);return Pm(e)+bt(n)+":"+bt(i)+(s||u?":"+bt(s)+Cu(u):"")}function eb(e,t){return t!==1?"["+(t===2?"!":"")+e+"]":""}function Nu(e,t){return t>1||t===0&&e!==qe?km(St(e),t===2):""}function km(e,t){return"["+(t?"!":"")+"u-ca="+e+"]"}var tb=/0+$/;function Cu(e,t){let n=yi(9,e);return n=t===void 0?n.replace(tb,""):n.slice(0,t),n?"."+n:""}function Pm(e){return e<0?"-":"+"}var nb=/^(AC|AE|AG|AR|AS|BE|BS|CA|CN|CS|CT|EA|EC|IE|IS|JS|MI|NE|NS|PL|PN|PR|PS|SS|VS)T$/,rb=/[^\w\/:+-]+/;function Nm(e){return Gi(Me(e))}function Gi(e){return Cm(e).id}var Cm=cr(e=>{let t=e.toUpperCase(),n=(i=>{let a=bm(i,1);if(a!==void 0)return{id:Oo(a),X:a,m:a}})(t);if(n)return{kind:"fixed",...n};let r=t==="UTC"?"UTC":(i=>(rb.test(i)&&I(ws(i)),nb.test(i)&&I("Forbidden ICU TimeZone"),i.toLowerCase().split("/").map((a,s)=>(a.length<=3||/\d/.test(a))&&!/etc|yap/.test(a)?a.toUpperCase():a.replace(/baja|dumont|[a-z]+/g,(u,d)=>u.length<=2&&!s||u==="in"||u==="chat"?u.toUpperCase():u.length>2||!d?El(u).replace(/island|noronha|murdo|rivadavia|urville/,El):u)).join("/")))(e);return ob(r)}),ob=cr(e=>{if(e==="UTC")return{kind:"utc",id:e,m:e};let t=(n=>new $t("en-u-hc-h23",{calendar:"iso8601",timeZone:n,era:"short",year:"numeric",month:"numeric",day:"numeric",hour:"numeric",minute:"numeric",second:"numeric"}))(e);return{kind:"named",id:e,format:t,m:t.resolvedOptions().timeZone}});function Ue(e){let t=Cm(e);return ib(t.id,t)}var ib=cr((e,t)=>t.kind==="named"?new vs(e,t.m,t.format):new bs(e,t.m,t.kind==="fixed"?t.X:0)),bs=class{constructor(t,n,r){this.id=t,this.m=n,this.X=r}B(){return this.X}N(t){return[eu(t,this.X)]}C(){}},vs=class{constructor(t,n,r){this.id=t,this.m=n,this.oe=((i,a)=>{let s=cr(i),u=cr(ab),d=86400*a;function l(f){let[m,g]=Hl(f,d),h=hi(m),y=hi(g),b=s(h),v=s(y);return b===v?b:p(u(h,y),b,v,f)}function c(f,m,g,h=f){let[y,b]=Hl(f,d),v=d*m,_=()=>m<0?b>g:y<g;for(;_();){let D=hi(y),te=hi(b),Se=s(D),et=s(te);if(Se!==et){let K=u(D,te);p(K,Se,et);let X=K[0];if((Vt(X,h)||1)===m)return X}y+=v,b+=v}}function p(f,m,g,h){let y,b;for(;(h===void 0||(y=h<f[0]?m:h>=f[1]?g:void 0)===void 0)&&(b=f[1]-f[0]);){let v=f[0]+Math.floor(b/2);i(v)===g?f[1]=v:f[0]=v+1}return y}return{Ae(f){let m=l(f-86400),g=l(f+86400),h=f-m,y=f-g;if(m===g)return[h];let b=l(h);return b===l(y)?[f-b]:m>g?[h,y]:[]},ze:l,C(f,m){if(!(m>0&&f>=864e10))return m<0?f<=gi?void 0:f>4e9?c(f,-1,f-94867200)??c(4e9,-1,gi):c(f,-1,gi):c(Math.max(f,gi)-1,1,Math.max(f,Math.floor(Date.now()/1e3))+94867200,f)}}})((i=>a=>{let s=zy(i,1e3*a);return 86400*ao((u=>{let d=u.relatedYear;if(d!==void 0)return parseInt(d);let l=parseInt(u.year);return u.era!==void 0&&rc(u.era)==="bce"?1-l:l})(s),parseInt(s.month),parseInt(s.day))+3600*parseInt(s.hour)+60*parseInt(s.minute)+parseInt(s.second)-a})(r),(i=>{let a=i.split("/").pop();return Jy[a]||19})(t))}B(t){return this.oe.ze((n=>Rl(n)[0])(t))*Un}N(t){let n=86400*ot(t)+Os(t),r=hc(t);return this.oe.Ae(n).map(i=>It(BigInt(i)*Rn+BigInt(r)))}C(t,n){let[r,i]=Rl(t),a=this.oe.C(r+(n>0||i?1:0),n);if(a!==void 0)return BigInt(a)*Rn}};function ab(e,t){return[e,t]}function Hl(e,t){let n=Math.floor(e/t)*t;return[n,n+t]}function hi(e){return Is(e,-1e10,864e10)}function $m(e,t,n){let r=le(n,Oe(t,pc,gc),bu,[],0),i=r.timeZone!==void 0,[a,s]=dt(r,t),u=Gt(r,t,a,s,0);if(i){let d=Tr(r),l=Ue(e(r.timeZone));return{epochNanoseconds:Po(l,de(u,d),r.offset),timeZone:l,calendar:t}}return u}function Fm(e,t,n,r){let i=le(n,Oe(t,pc,gc),bu,Fs,0),a=e(i.timeZone),[s,u]=dt(i,t),[d,l,c]=Bn(r),p=Gt(i,t,s,u,d),f=Tr(i,d),m=Ue(a);return at(Po(m,de(p,f),i.offset,l,c),m,t)}function Am(e,t,n){let r=le(t,Oe(e,mc,fc),yu,[],0),[i,a]=dt(r,e),s=F(n);return Mo(Gt(r,e,i,a,s),Tr(r,s),e)}function Mm(e,t,n,r=[]){let i=le(t,Oe(e,Zn,Hn),ut,r),[a,s]=dt(i,e);return Gt(i,e,a,s,F(n))}function Om(e,t,n,r){let i=le(t,Oe(e,vo,dc),ut,r),[a,s]=dt(i,e,1);return Qi(i,e,a,s,F(n))}function Em(e,t,n,r){let i=le(n,Oe(e,Zn,Hn),ut,Vn,0);t&&i.month!==void 0&&i.monthCode===void 0&&i.year===void 0&&(i.year=1972);let[a,s]=Wi(i,e);return qi(i,e,a,s,F(r))}function Rm(e,t){return Tr(le(e,fs,hu,[],1),F(t))}function Lm(e){let t=le(e,Nc,vm);return _t(mn({...Ie,...t}))}function Yt(e){I(_s(e))}function Bm(e){let t=fn(e=Me(qs(e))),n;return t||Yt(e),t.I?n=0:t.offset?n=gu(t.offset):Yt(e),it(eu(t,n))}function Um(e,t){let n=fn(Me(e));return n&&n.timeZoneId?zm(n,t,void 0):$u(Eo(e),t)}function Vm(e,t,n){let r=fn(Me(e));return r&&r.timeZoneId||Yt(e),zm(r,t,n)}function Zm(e,t){let n=Eo(e);return qn(n),{...de(n,n),calendar:t(n.calendarId)}}function Hm(e,t){return $u(Eo(e),t)}function Wm(e,t){let n=Fu(Me(e))||Eo(e),r=t(n.calendarId);return ne(so(uo(r,so(n))),r)}function Qm(e,t){let n=Au(Me(e))||Eo(e);if(n.calendarId==="iso8601")return ne({...n,year:1972},t("iso8601"));let{calendar:r}=$u(n,t),{year:i,month:a,day:s}=ee(r,n),[u,d]=Ln(r,i,a),l=r?r.u(u,d,s):ps(u,d);return l||I("Cannot guess year"),ne(Ge(Wn(r,l.year,l.month,s)),r)}function qm(e){let t=fn(e=Me(e))||Km(e);return(!t||!t.se||t.I||Fu(e)||Au(e))&&Yt(e),Yn(t)}function Ym(e){let t=mb.exec(Me(e));t&&!fb.test(e)||Yt(e);let n=cu(3600*io(t[7]||"")+60*io(t[9]||"")+io(t[11]||""),4,J),r={...n,years:rt(t[2]),months:rt(t[3]),weeks:rt(t[4]),days:rt(t[5]),hours:rt(t[6]),minutes:rt(t[8])+n.minutes,seconds:rt(t[10])+n.seconds};return _t(mn(t[1]==="-"?st(r):r))}function Gm(e){let t=fn(e)||Fu(e)||Au(e)||Km(e);return t?t.calendarId:e}function jm(e){let t=fn(e);return t&&(t.timeZoneId||t.I&&"UTC"||t.offset)||e}function Eo(e){let t=fn(Me(e));return t&&!t.I||Yt(e),t}function zm(e,t,n){let r=Ue(Gi(e.timeZoneId)),i;if(e.se){let s=e.offset?gu(e.offset):void 0,[,u,d]=Bn(n);i=Po(r,e,s,u,d,!(r.X||e.offset===void 0||(a=e.offset,a.length>6)),e.I)}else Bn(n),i=pr(r,e);var a;return It(i),at(i,r,t(e.calendarId))}function $u(e,t){return ne(Ge(e),t(e.calendarId))}function Wl(e,t=""){return`([01]\\d|2[0-3])(?:(:?)([0-5]\\d)(?:\\${e}([0-5]\\d${t})(?:[.,](\\d{1,9}))?)?)?`}var sb="((?!-0{6})[+-]\\d{6}|\\d{4})(-?)(0[1-9]|1[0-2])\\2(0[1-9]|[12]\\d|3[01])(?:[Tt ]"+Wl(6,"|60")+"(?:([Zz])|(([+-])"+Wl(14)+"))?)?",ub=xs("((?!-0{6})[+-]\\d{6}|\\d{4})-?(0[1-9]|1[0-2])(?:\\[!?([+-](?:[01]\\d|2[0-3])(?::?[0-5]\\d)?|[a-zA-Z._][\\w.+-]*(?:/[a-zA-Z._][\\w.+-]*)*)\\])?((?:\\[!?[a-z_][a-z\\d_-]*=[a-zA-Z\\d]+(?:-[a-zA-Z\\d]+)*\\])*)"),db=xs("(?:--)?(0[1-9]|1[0-2])-?(0[1-9]|[12]\\d|3[01])(?:\\[!?([+-](?:[01]\\d|2[0-3])(?::?[0-5]\\d)?|[a-zA-Z._][\\w.+-]*(?:/[a-zA-Z._][\\w.+-]*)*)\\])?((?:\\[!?[a-z_][a-z\\d_-]*=[a-zA-Z\\d]+(?:-[a-zA-Z\\d]+)*\\])*)"),lb=xs(sb+"(?:\\[!?([+-](?:[01]\\d|2[0-3])(?::?[0-5]\\d)?|[a-zA-Z._][\\w.+-]*(?:/[a-zA-Z._][\\w.+-]*)*)\\])?((?:\\[!?[a-z_][a-z\\d_-]*=[a-zA-Z\\d]+(?:-[a-zA-Z\\d]+)*\\])*)"),cb=/\[(!?)([^=]+)=([^\]]+)/g,mb=/^([+-])?P(\d+Y)?(\d+M)?(\d+W)?(\d+D)?(?:T(?:(\d+)(?:[.,](\d{1,9}))?H)?(?:(\d+)(?:[.,](\d{1,9}))?M)?(?:(\d+)(?:[.,](\d{1,9}))?S)?)?$/i,fb=/[PT]$|[.,]\d+[HMS]./i;function fn(e){let t=lb.exec(e);if(!t)return;let n=(r=>({year:parseInt(r[1]),month:parseInt(r[3]),day:parseInt(r[4]),...Es(io(r[9]||""))[0],hour:rt(r[5]),minute:rt(r[7]),second:Math.min(rt(r[8]),59),...Mu(r[18],r[19]),se:!!r[5],I:!!r[10],offset:r[11]}))(t);return vr(n)}function Fu(e){let t=ub.exec(e);return t?Jm((n=>({year:parseInt(n[1]),month:parseInt(n[2]),day:1,...Mu(n[3],n[4])}))(t)):void 0}function Au(e){let t=db.exec(e);if(t){let r=(i=>({year:1972,month:parseInt(i[1]),day:parseInt(i[2]),...Mu(i[3],i[4])}))(t);if(Xl($s,n=r,Dc(n)))return Jm(r)}var n}function Jm(e){return e.calendarId!=="iso8601"&&Yt(e.calendarId),e}function Km(e){let t=fn(e.replace(/^t?/i,"0000-01-01T"));return t&&!t.I?t:void 0}function Mu(e,t){let n,r=[];return t.replace(cb,(i,a,s,u)=>(s==="u-ca"?(r.push(u.toLowerCase()),n||(n=a)):a&&Yt(i),"")),r.length>1&&n&&Yt(t),{timeZoneId:e,calendarId:r[0]||"iso8601"}}function Dr(e,t,n){let r=Object.assign(Object.create(null),t);return ds(r,n,uc),Ao(e)&&(ds(r,n,zh),e&&e.je&&ds(r,n,Jh,br)),r}function ds(e,t,n,r){let i=0,a=[];for(let s of n)t[s]!==void 0?i=1:a.push(s);if(Object.assign(e,t),i)for(let s of r||a)delete e[s]}function Xm(e,t,n){let r=Oe(e,Xh,ey),i=be(t),{year:a,month:s,day:u}=ee(e,i),d={year:a,monthCode:Ro(e,a,s),day:u,hour:i.hour,minute:i.minute,second:i.second,millisecond:i.millisecond,microsecond:i.microsecond,nanosecond:i.nanosecond,offset:i.offsetNanoseconds},l=le(n,r,bu),c=Dr(e,d,l);return[{...d,...l},c]}function ef(e,t,n){let r=Oe(e,mc,fc),{year:i,month:a,day:s}=ee(e,t),u={year:i,monthCode:Ro(e,i,a),day:s,hour:t.hour,minute:t.minute,second:t.second,millisecond:t.millisecond,microsecond:t.microsecond,nanosecond:t.nanosecond},d=le(n,r,yu),l=Dr(e,u,d);return[{...u,...d},l]}function tf(e,t,n){let r=Oe(e,Zn,Hn),{year:i,month:a,day:s}=ee(e,t);return Dr(e,{year:i,monthCode:Ro(e,i,a),day:s},le(n,r,ut))}function nf(e,t,n){let r=Oe(e,vo,dc),{year:i,month:a}=ee(e,t);return Dr(e,{year:i,monthCode:Ro(e,i,a)},le(n,r,ut))}function rf(e,t,n){let r=Oe(e,Zn,Hn),{year:i,month:a,day:s}=ee(e,t);return Dr(e,{monthCode:Ro(e,i,a),day:s},le(n,r,ut))}function of(e,t,n,r,i,a,s,u){let{calendar:d,timeZone:l}=e;return at(Po(l,de(Gt(n,d,r,i,a),xi(t,a)),t.offset,s,u),l,d)}function af(e,t,n,r,i,a){return Mo(Gt(t,n,r,i,a),xi(e,a),n)}function sf(e,t){return{...kt(fs,e),...le(t,fs,hu)}}function uf(e,t){return _t((n=e,r=t,mn({...n,...le(r,Nc,vm)})));var n,r}function Ro(e,t,n){let[r,i]=Ln(e,t,n);return ac(r,i)}function df(e,t,n){let[r,i]=((p,f)=>{let m=f((p=Ai(p,"unit")).relativeTo),g=Iy(p);return g=$c("unit",g),[g,m]})(n,e),a=qt(t),s=Math.max(r,a),u=i&&lo(i);if(!i&&vi(s,u))return Ql(t,r);if(i||I("Missing relativeTo"),!t.sign&&(!u||r<6))return 0;let[d,l,c]=rm(i,t,Math.max(r,3));return vi(r,u)?Ql(d,r):((p,f,m,g)=>{let h=J[m],y=Ws(m,p);return Ny(p[h],$o(p)||1,f,b=>(y[h]=b,uu(g,y)))})(d,l,r,c)}function Ql(e,t){return sc(Qt(e),BigInt(wt[t]))}function lf(e,t,n){return at(e.epochNanoseconds,t,n)}function cf(e){return it(e.epochNanoseconds)}function Ou(e){return Nt(be(e),e.calendar)}function Eu(e){return ne(be(e),e.calendar)}function Ru(e){return Yn(be(e))}function mf(e,t,n){return at(It(Gn(t,e,n)),t,e.calendar)}function ff(e,t,n){let r;return r=n?Gn(t,de(e,n)):pr(t,de(e,Pt)),at(r,t,e.calendar)}function pf(e,t,n){return bf(e,kt(Oe(e,So,lc),t),le(Mn(n),Vn,ut,[]))}function gf(e,t,n){let r=Oe(e,Ti,Kh);return bf(e,kt(cc,t),le(Mn(n),r,ut,[]))}function hf(e,t){let n=le(t,cc,ut),[r,i]=Wi(n,e);return qi(n,e,r,i,0)}function yf(e,t){let n=le(t,Oe(e,So,lc),ut),[r,i]=dt(n,e,1);return Qi(n,e,r,i,0)}function bf(e,t,n){let r=Oe(e,ty,ny),i=Dr(e,t,n);i=le(i,r,ut,[]);let[a,s]=dt(i,e);return Gt(i,e,a,s,0)}function vf(e){return it(It(BigInt(Do(e))*yr))}function Sf(e){return it(It(Fi(e)))}function xr(e){return e.timeZone="UTC",["full","long"].includes(e.timeStyle)&&(e.timeStyle="medium"),e}function wf(e,t){return e.timeZone!==void 0&&Y("Cannot specify TimeZone"),e.timeZone=t,e}function kr(e,t,n){(n||t.calendar!==qe)&&qc(St(t.calendar),e.resolvedOptions().calendar)}function zn(e,t,n,r,i){let a=new Set(e),s=new Set(t),u=new Set(n);return(d,l)=>{let c,p,f={},m={},g={},h=0,y=0;for(let X of Object.keys(d)){let ge=d[X];ge===void 0||u.has(X)||(a.has(X)?X==="dateStyle"?c=ge:X==="timeStyle"?p=ge:f[X]=ge:X==="era"?m[X]=ge:s.has(X)?X==="dateStyle"||X==="timeStyle"?y=1:h=1:g[X]=ge)}let b=c!==void 0,v=p!==void 0,_=b||v,D=Object.keys(f).length>0,te=h||y,Se=D||b||v,et=Object.keys(m).length>0;(!l&&te||l&&te&&!Se||_&&(D||et||h))&&Y("Invalid formatting options");let K={};return _||Se||Object.assign(K,r),Object.assign(K,f,m,g),b&&(i?Object.assign(K,i[c]):K.dateStyle=c),v&&(K.timeStyle=p),K}}var _f={year:"numeric",month:"numeric",day:"numeric"},If={hour:"numeric",minute:"numeric",second:"numeric"},Lu=Object.assign({},_f,If),Bu=["weekday","year","month","day","dateStyle"],Lo=["dayPeriod","hour","minute","second","fractionalSecondDigits","timeStyle"],Uu=Bu.concat(Lo),pb=["weekday","day"].concat(Lo),gb=["weekday","year"].concat(Lo),Tf=zn(Uu,[],[],Lu),Df=zn(Uu,[],[],{...Lu,timeZoneName:"short"}),xf=zn(Uu,[],["timeZoneName"],Lu),kf=zn(Bu,Lo,["timeZoneName"],_f),Pf=zn(Lo,Bu,["timeZoneName","era"],If),Nf=zn(["year","month","dateStyle"],pb,["timeZoneName"],{year:"numeric",month:"numeric"},{full:{year:"numeric",month:"long"},long:{year:"numeric",month:"long"},medium:{year:"numeric",month:"short"},short:{year:"2-digit",month:"numeric"}}),Cf=zn(["month","day","dateStyle"],gb,["timeZoneName","era"],{month:"numeric",day:"numeric"},{full:{month:"long",day:"numeric"},long:{month:"long",day:"numeric"},medium:{month:"short",day:"numeric"},short:{month:"numeric",day:"numeric"}});function $f(e,t){let{timeZone:n}=e,r=de(be(e),t||Pt);return at(t?Gn(n,r):pr(n,r),n,e.calendar)}function Ff(e){let t=Ai(e,"direction"),n=ky(t,0);return n||I(lr("direction",n)),n}function ji(e){let t=zi(),n=e.B(t);return Io(t+BigInt(n))}function zi(){return BigInt(Date.now())*yr}function Pr(){return new $t().resolvedOptions().timeZone||"UTC"}var Vu="PlainYearMonth",Zu="PlainMonthDay",Hu="PlainDate",Wu="PlainDateTime",Qu="PlainTime",qu="ZonedDateTime",Yu="Instant",Gu="Duration";function jt(e,t,n,...r){return Object.defineProperties(t,Kl(e)),Object.defineProperties(t.prototype,mo("Temporal."+e)),Object.defineProperties(t.prototype,dn(i=>({get(){return i(n(this))},configurable:1}),Object.assign({},...r))),t}var zt=Ds.name!=="noop"||globalThis.process?Ds:e=>{Object.defineProperty(e,"_str_",{value:e.toJSON()})};function Jt(){Y(jl)}function Kt(){Y(Gl)}var Af={era(e){return To(e.calendar,e).era},eraYear(e){return To(e.calendar,e).eraYear},year(e){return ee(e.calendar,e).year},month(e){return ee(e.calendar,e).month},monthCode(e){return Ni(e.calendar,e)}},Ji={era(e){return To(e.calendar,e).era},eraYear(e){return To(e.calendar,e).eraYear},year(e){return ee(e.calendar,e).year},month(e){return ee(e.calendar,e).month},monthCode(e){return Ni(e.calendar,e)},day(e){return ee(e.calendar,e).day}},Mf={monthCode(e){return Ni(e.calendar,e)},day(e){return ee(e.calendar,e).day}},Of={daysInMonth(e){return Vs(e.calendar,e)},daysInYear(e){return Zs(e.calendar,e)},monthsInYear(e){return Us(e.calendar,e)},inLeapYear(e){return Bs(e.calendar,e)}},Ki={dayOfWeek(e){return Pi(e)},dayOfYear(e){return xc(e.calendar,e)},weekOfYear(e){return kc(e.calendar,e)},yearOfWeek(e){return Pc(e.calendar,e)},daysInWeek(){return 7},daysInMonth(e){return Vs(e.calendar,e)},daysInYear(e){return Zs(e.calendar,e)},monthsInYear(e){return Us(e.calendar,e)},inLeapYear(e){return Bs(e.calendar,e)}};function ju(e,t,n,r){let[i,a,s,u]=Qn(e,r,3,5);return Nr(e,Co(t.epochNanoseconds,n.epochNanoseconds,i,a,s,u))}function zu(e,t,n,r){let i=No(t.calendar,n.calendar),[a,s,u,d]=Qn(e,r,5);return Nr(e,jc(i,t,n,a,s,u,d))}function Ju(e,t,n,r){let i=No(t.calendar,n.calendar),[a,s,u,d]=Qn(e,r,6);return Nr(e,zc(i,t,n,a,s,u,d))}function Ku(e,t,n,r){let i=No(t.calendar,n.calendar),[a,s,u,d]=Qn(e,r,6,9,6);return Nr(e,Kc(i,t,n,a,s,u,d))}function Xu(e,t,n,r){let i=No(t.calendar,n.calendar),[a,s,u,d]=Qn(e,r,9,9,8);return Nr(e,Jc(i,t,n,a,s,u,d))}function ed(e,t,n,r){let[i,a,s,u]=Qn(e,r,5,5);return Nr(e,Xc(t,n,i,a,s,u))}function Nr(e,t){return _t(e?st(t):t)}function Ef(e,t,n){let{calendar:r}=e,i=tf(r,e,t),[a,s]=dt(i,r),u=F(n);return Gt(i,r,a,s,u)}function Rf(e,t,n){let{calendar:r}=e,[i,a]=ef(r,e,t),[s,u]=dt(a,r),d=F(n);return af(i,a,r,s,u,d)}function Lf(e,t,n){let{calendar:r}=e,i=nf(r,e,t),[a,s]=dt(i,r,1),u=F(n);return Qi(i,r,a,s,u)}function Bf(e,t,n){let{calendar:r}=e,i=rf(r,e,t),[a,s]=Wi(i,r),u=F(n);return qi(i,r,a,s,u)}function Uf(e,t,n){let r=sf(e,t),i=F(n);return Tr(r,i)}function Vf(e,t,n){let{calendar:r}=e,[i,a]=Xm(r,e,t),[s,u]=dt(a,r),[d,l,c]=Bn(n,2);return of(e,i,a,s,u,d,l,c)}function yn(e){let t=Me(e).toLowerCase();return t===Ns?qe:t===nc?oc:void I(Jl(e,"temporal-polyfill/full"))}function Uo(e=Ns){return yn(e)}var Hf=new WeakMap,Wf=jt(qu,class{constructor(e,t,n=void 0){let r=It(Fi(e)),i=Ue(Nm(t)),a=Uo(n);Qf(this,at(r,i,a))}static from(e,t=void 0){return Ve(Cr(e,t))}static compare(e,t){return Fo(Cr(e),Cr(t))}get calendarId(){return St(H(this).calendar)}get timeZoneId(){return H(this).timeZone.id}get epochMilliseconds(){return wo(H(this).epochNanoseconds)}get epochNanoseconds(){return H(this).epochNanoseconds}get offset(){return Oo(be(H(this)).offsetNanoseconds)}get offsetNanoseconds(){return be(H(this)).offsetNanoseconds}get hoursInDay(){return Uc(H(this))}with(e,t=void 0){return Ve(Vf(H(this),Or(e),t))}withCalendar(e){return Ve({...H(this),calendar:ta(e)})}withTimeZone(e){return Ve({...H(this),timeZone:Ue(mt(e))})}withPlainTime(e=void 0){return Ve($f(H(this),id(e)))}add(e,t=void 0){let n=H(this);return Ve(gr(n,De(e),F(t)))}subtract(e,t=void 0){let n=H(this);return Ve(gr(n,st(De(e)),F(t)))}until(e,t=void 0){let n=H(this),r=Cr(e);return fe(zu(0,n,r,t))}since(e,t=void 0){let n=H(this),r=Cr(e);return fe(zu(1,n,r,t))}round(e){let t=H(this),[n,r,i]=xo(e);return Ve(Bc(t,n,r,i))}startOfDay(){return Ve(Vc(H(this)))}equals(e){return cm(H(this),Cr(e))}toInstant(){return Xt(cf(H(this)))}toPlainDateTime(){return Ft(Ou(H(this)))}toPlainDate(){return At(Eu(H(this)))}toPlainTime(){return hn(Ru(H(this)))}toLocaleString(e=void 0,t={}){let n=H(this),r=new $t(e,wf(Df(t),Gc(n)));return kr(r,n),r.format(wo(n.epochNanoseconds))}toString(e=void 0){return _u(H(this),e)}toJSON(){return _u(H(this))}getTimeZoneTransition(e){let t=H(this),n=t.timeZone.C(t.epochNanoseconds,Ff(e));return n!==void 0?Ve({...t,epochNanoseconds:n}):null}valueOf(){return Kt()}},hb,Ji,Ki,bo);function Ve(e){return Qf(Object.create(Wf.prototype),e)}function H(e){return Mt(e)||Jt()}function hb(e){let t=H(e);return{...be(t),calendar:t.calendar}}function Mt(e){return Hf.get(e)}function Cr(e,t){if(Be(e)){let n=Mt(e);if(n)return Bn(t),n;let r=Vo(e);return Fm(mt,r,e,t)}return Vm(e,yn,t)}function Qf(e,t){return Hf.set(e,t),zt(e),e}function mt(e){if(Be(e)){let t=Mt(e);return t||Y(ws(e)),t.timeZone.id}return(t=>Gi(jm(Me(t))))(e)}var qf=new WeakMap,Yf=jt(Yu,class{constructor(e){let t=It(Fi(e));jf(this,it(t))}static from(e){return Xt($r(e))}static fromEpochMilliseconds(e){return Xt(vf(e))}static fromEpochNanoseconds(e){return Xt(Sf(e))}static compare(e,t){return Fo($r(e),$r(t))}get epochMilliseconds(){return wo(lt(this).epochNanoseconds)}get epochNanoseconds(){return lt(this).epochNanoseconds}add(e){let t=lt(this);return Xt(it(iu(t.epochNanoseconds,De(e))))}subtract(e){let t=lt(this);return Xt(it(iu(t.epochNanoseconds,st(De(e)))))}until(e,t=void 0){return fe(ju(0,lt(this),$r(e),t))}since(e,t=void 0){return fe(ju(1,lt(this),$r(e),t))}round(e){let t=lt(this),[n,r,i]=xo(e,5,1);return Xt(it(Ei(t.epochNanoseconds,ko(n,r),i)))}equals(e){return lm(lt(this),$r(e))}toZonedDateTimeISO(e){return Ve(lf(lt(this),Ue(mt(e))))}toLocaleString(e=void 0,t={}){let n=lt(this);return new $t(e,Tf(t)).format(wo(n.epochNanoseconds))}toString(e=void 0){return wu(mt,lt(this),e)}toJSON(){return wu(mt,lt(this))}valueOf(){return Kt()}});function Xt(e){return jf(Object.create(Yf.prototype),e)}function lt(e){return rd(e)||Jt()}function rd(e){return qf.get(e)}function $r(e){if(Be(e)){let t=rd(e);if(t)return t;let n=Mt(e);if(n)return it(n.epochNanoseconds)}return Bm(e)}var{toTemporalInstant:Gf}={toTemporalInstant(){let e=Date.prototype.valueOf.call(this);return Xt(it(BigInt(Qs(e))*yr))}};function jf(e,t){return qf.set(e,t),zt(e),e}var zf=new WeakMap,Jf=jt(Zu,class{constructor(e,t,n=void 0,r){let i=ye(e),a=ye(t),s=Uo(n),u=ye(r??Sc),d=Ge(vr({year:u,month:i,day:a}));Kf(this,ne(d,s))}static from(e,t=void 0){return nd(Zf(e,t))}get calendarId(){return St(pn(this).calendar)}with(e,t=void 0){return nd(Bf(pn(this),Or(e),t))}equals(e){return gm(pn(this),Zf(e))}toPlainDate(e){let t=pn(this);return At(gf(t.calendar,this,e))}toLocaleString(e=void 0,t={}){let n=pn(this),r=new $t(e,xr(Cf(t)));return kr(r,n,1),r.format(_o(n))}toString(e=void 0){return xu(pn(this),e)}toJSON(){return xu(pn(this))}valueOf(){return Kt()}},pn,Mf);function nd(e){return Kf(Object.create(Jf.prototype),e)}function pn(e){return Xi(e)||Jt()}function Xi(e){return zf.get(e)}function Zf(e,t){if(Be(e)){let r=Xi(e);if(r)return F(t),r;let i=cp(e);return Em(i===void 0?qe:i,i===void 0,e,t)}let n=Qm(e,yn);return F(t),n}function Kf(e,t){return zf.set(e,t),zt(e),e}var Xf=new WeakMap,ep=jt(Vu,class{constructor(e,t,n=void 0,r){let i=ye(e),a=ye(t),s=Uo(n),u=ye(r??1),d=so(vr({year:i,month:a,day:u}));tp(this,ne(d,s))}static from(e,t=void 0){return Bo(Fr(e,t))}static compare(e,t){return jn(Fr(e),Fr(t))}get calendarId(){return St(ct(this).calendar)}with(e,t=void 0){return Bo(Lf(ct(this),Or(e),t))}add(e,t=void 0){let n=ct(this);return Bo(ne(ou(n.calendar,n,De(e),F(t)),n.calendar))}subtract(e,t=void 0){let n=ct(this);return Bo(ne(ou(n.calendar,n,st(De(e)),F(t)),n.calendar))}until(e,t=void 0){let n=ct(this),r=Fr(e);return fe(Xu(0,n,r,t))}since(e,t=void 0){let n=ct(this),r=Fr(e);return fe(Xu(1,n,r,t))}equals(e){return pm(ct(this),Fr(e))}toPlainDate(e){let t=ct(this);return At(pf(t.calendar,this,e))}toLocaleString(e=void 0,t={}){let n=ct(this),r=new $t(e,xr(Nf(t)));return kr(r,n,1),r.format(_o(n))}toString(e=void 0){return Du(ct(this),e)}toJSON(){return Du(ct(this))}valueOf(){return Kt()}},ct,Af,Of);function Bo(e){return tp(Object.create(ep.prototype),e)}function ct(e){return ea(e)||Jt()}function ea(e){return Xf.get(e)}function Fr(e,t){if(Be(e)){let r=ea(e);if(r)return F(t),r;let i=Vo(e);return Om(i,e,t)}let n=Wm(e,yn);return F(t),n}function tp(e,t){return Xf.set(e,t),zt(e),e}function yb(e){if(!Be(e))return;let t=rd(e);return t?[Yu,t]:(t=Mt(e),t?[qu,t]:(t=Jn(e),t?[Wu,t]:(t=Er(e),t?[Hu,t]:(t=od(e),t?[Qu,t]:(t=ea(e),t?[Vu,t]:(t=Xi(e),t?[Zu,t]:(t=ad(e),t?[Gu,t]:void 0)))))))}function Or(e){return(yb(e)||e.calendar!==void 0||e.timeZone!==void 0)&&Y(ql),e}var np=new WeakMap,rp=jt(Qu,class{constructor(e=0,t=0,n=0,r=0,i=0,a=0){let s=As(dn(ye,{hour:e,minute:t,second:n,millisecond:r,microsecond:i,nanosecond:a}));op(this,Yn(s))}static from(e,t=void 0){return hn(gn(e,t))}static compare(e,t){return Hi(gn(e),gn(t))}with(e,t=void 0){return hn(Uf(Tt(this),Or(e),t))}add(e){let t=Tt(this);return hn(Bi(t,De(e))[0])}subtract(e){let t=Tt(this);return hn(Bi(t,st(De(e)))[0])}until(e,t=void 0){return fe(ed(0,Tt(this),gn(e),t))}since(e,t=void 0){return fe(ed(1,Tt(this),gn(e),t))}round(e){let t=Tt(this),[n,r,i]=xo(e,5);return hn(Zc(t,n,r,i)[0])}equals(e){return hm(Tt(this),gn(e))}toLocaleString(e=void 0,t={}){let n=Tt(this);return new $t(e,xr(Pf(t))).format(Ms(n))}toString(e=void 0){return ku(Tt(this),e)}toJSON(){return ku(Tt(this))}valueOf(){return Kt()}},Tt,bo);function hn(e){return op(Object.create(rp.prototype),e)}function Tt(e){return od(e)||Jt()}function od(e){return np.get(e)}function gn(e,t){if(Be(e)){let r=od(e);if(r)return F(t),r;let i=Jn(e);if(i)return F(t),Yn(i);let a=Mt(e);return a?(F(t),Ru(a)):Rm(e,t)}let n=qm(e);return F(t),n}function id(e){return e===void 0?void 0:gn(e)}function op(e,t){return np.set(e,t),zt(e),e}var ip=new WeakMap,ap=jt(Wu,class{constructor(e,t,n,r=0,i=0,a=0,s=0,u=0,d=0,l=void 0){let c=qn(Tc(dn(ye,{year:e,month:t,day:n,hour:r,minute:i,second:a,millisecond:s,microsecond:u,nanosecond:d}))),p=Uo(l);sp(this,Nt(c,p))}static from(e,t=void 0){return Ft(Ar(e,t))}static compare(e,t){let n=Ar(e),r=Ar(t);return pu(n,r)}get calendarId(){return St(Te(this).calendar)}with(e,t=void 0){return Ft(Rf(Te(this),Or(e),t))}withCalendar(e){let t=Te(this);return Ft(Nt(t,ta(e)))}withPlainTime(e=void 0){let t=Te(this);return Ft(Mo(t,id(e),t.calendar))}add(e,t=void 0){let n=Te(this);return Ft(Nt(Li(n.calendar,n,De(e),F(t)),n.calendar))}subtract(e,t=void 0){let n=Te(this);return Ft(Nt(Li(n.calendar,n,st(De(e)),F(t)),n.calendar))}until(e,t=void 0){let n=Te(this),r=Ar(e);return fe(Ju(0,n,r,t))}since(e,t=void 0){let n=Te(this),r=Ar(e);return fe(Ju(1,n,r,t))}round(e){let t=Te(this),[n,r,i]=xo(e);return Ft(Nt(nu(t,n,r,i),t.calendar))}equals(e){return mm(Te(this),Ar(e))}toZonedDateTime(e,t=void 0){return Ve(mf(Te(this),Ue(mt(e)),Sm(t)))}toPlainDate(){let e=Te(this);return At(ne(e,e.calendar))}toPlainTime(){return hn(Yn(Te(this)))}toLocaleString(e=void 0,t={}){let n=Te(this),r=new $t(e,xr(xf(t)));return kr(r,n),r.format(bc(n))}toString(e=void 0){return Iu(Te(this),e)}toJSON(){return Iu(Te(this))}valueOf(){return Kt()}},Te,Ji,Ki,bo);function Ft(e){return sp(Object.create(ap.prototype),e)}function Te(e){return Jn(e)||Jt()}function Jn(e){return ip.get(e)}function Ar(e,t){if(Be(e)){let r=Jn(e);if(r)return F(t),r;let i=Er(e);if(i)return F(t),Nt(de(i,Pt),i.calendar);let a=Mt(e);if(a)return F(t),Ou(a);let s=Vo(e);return Am(s,e,t)}let n=Zm(e,yn);return F(t),n}function sp(e,t){return ip.set(e,t),zt(e),e}var up=new WeakMap,dp=jt(Hu,class{constructor(e,t,n,r=void 0){let i=Ge(vr(dn(ye,{year:e,month:t,day:n}))),a=Uo(r);lp(this,ne(i,a))}static from(e,t=void 0){return At(Mr(e,t))}static compare(e,t){return jn(Mr(e),Mr(t))}get calendarId(){return St(Ne(this).calendar)}with(e,t=void 0){return At(Ef(Ne(this),Or(e),t))}withCalendar(e){let t=Ne(this);return At(ne(t,ta(e)))}add(e,t=void 0){let n=Ne(this);return At(ne(Ct(n.calendar,n,De(e),F(t)),n.calendar))}subtract(e,t=void 0){let n=Ne(this);return At(ne(Ct(n.calendar,n,st(De(e)),F(t)),n.calendar))}until(e,t=void 0){let n=Ne(this),r=Mr(e);return fe(Ku(0,n,r,t))}since(e,t=void 0){let n=Ne(this),r=Mr(e);return fe(Ku(1,n,r,t))}equals(e){return fm(Ne(this),Mr(e))}toZonedDateTime(e){let t=Be(e)?{timeZone:e.timeZone,plainTime:e.plainTime}:{timeZone:e},n=Ne(this),r=mt(t.timeZone),i=t.plainTime,a=i!==void 0?gn(i):void 0;return Ve(ff(n,Ue(r),a))}toPlainDateTime(e=void 0){let t=Ne(this);return Ft(Mo(t,id(e),t.calendar))}toPlainYearMonth(){let e=Ne(this);return Bo(yf(e.calendar,this))}toPlainMonthDay(){let e=Ne(this);return nd(hf(e.calendar,this))}toLocaleString(e=void 0,t={}){let n=Ne(this),r=new $t(e,xr(kf(t)));return kr(r,n),r.format(_o(n))}toString(e=void 0){return Tu(Ne(this),e)}toJSON(){return Tu(Ne(this))}valueOf(){return Kt()}},Ne,Ji,Ki);function At(e){return lp(Object.create(dp.prototype),e)}function Ne(e){return Er(e)||Jt()}function Er(e){return up.get(e)}function Mr(e,t){if(Be(e)){let r=Er(e);if(r)return F(t),r;let i=Jn(e);if(i)return F(t),ne(i,i.calendar);let a=Mt(e);if(a)return F(t),Eu(a);let s=Vo(e);return Mm(s,e,t)}let n=Hm(e,yn);return F(t),n}function lp(e,t){return up.set(e,t),zt(e),e}function Vo(e){let t=cp(e);return t===void 0?qe:t}function cp(e){let{calendar:t}=e;if(t!==void 0)return ta(t)}function ta(e){if(Be(e)){let t=Er(e)||Jn(e)||Mt(e)||Xi(e)||ea(e);return t||Y(zl(e)),t.calendar}return(t=>yn(Gm(Me(t))))(e)}var mp=new WeakMap,fp=jt(Gu,class{constructor(e=0,t=0,n=0,r=0,i=0,a=0,s=0,u=0,d=0,l=0){let c=mn(dn(Do,{years:e,months:t,weeks:n,days:r,hours:i,minutes:a,seconds:s,milliseconds:u,microseconds:d,nanoseconds:l}));pp(this,_t(c))}static from(e){return fe(De(e))}static compare(e,t,n=void 0){return dm(td,De(e),De(t),n)}get sign(){return je(this).sign}get blank(){return!je(this).sign}with(e){return fe(uf(je(this),e))}negated(){return fe(fu(je(this)))}abs(){return fe(im(je(this)))}add(e){return fe(mu(0,je(this),De(e)))}subtract(e){return fe(mu(1,je(this),De(e)))}round(e){return fe(om(td,je(this),e))}total(e){return df(td,je(this),e)}toLocaleString(e=void 0,t){let n=je(this);return Intl.DurationFormat?new Intl.DurationFormat(e,t).format(n):Yi(n,t)}toString(e=void 0){return Yi(je(this),e)}toJSON(){return Yi(je(this))}valueOf(){return Kt()}},je,Hs);function fe(e){return pp(Object.create(fp.prototype),e)}function je(e){return ad(e)||Jt()}function ad(e){return mp.get(e)}function De(e){return Be(e)?ad(e)||Lm(e):Ym(e)}function td(e){if(e!==void 0){if(Be(e)){let t=Mt(e);if(t)return t;let n=Er(e);if(n)return n;let r=Jn(e);if(r)return ne(r,r.calendar);let i=Vo(e);return $m(mt,i,e)}return Um(e,yn)}}function pp(e,t){return mp.set(e,t),zt(e),e}var bb=Object.defineProperties({},{...mo("Temporal.Now"),..._i({timeZoneId(){return Pr()},instant(){return Xt(it(zi()))},zonedDateTimeISO(e=Pr()){let t=Ue(mt(e));return Ve(at(zi(),t))},plainDateTimeISO(e=Pr()){let t=ji(Ue(mt(e)));return Ft(Nt(t))},plainDateISO(e=Pr()){let t=ji(Ue(mt(e)));return At(ne(t))},plainTimeISO(e=Pr()){let t=ji(Ue(mt(e)));return hn(Yn(t))}})}),gp=Object.defineProperties({},{...mo("Temporal"),..._i({PlainYearMonth:ep,PlainMonthDay:Jf,PlainDate:dp,PlainTime:rp,PlainDateTime:ap,ZonedDateTime:Wf,Instant:Yf,Duration:fp,Now:bb})});var na=ts||gp;var pw=ts?Date.prototype.toTemporalInstant:Gf;var Rr=Intl.DateTimeFormat().resolvedOptions().timeZone;function Ee(e){try{return Intl.DateTimeFormat(void 0,{timeZone:e}),e}catch{return"UTC"}}var vb={dateStyle:"medium",timeStyle:"short"};function bn(e,t,n=vb){return new Date(e).toLocaleString(void 0,{...n,timeZone:Ee(t)})}function oe(e,t){return`${bn(e,t)} (${Ee(t)})`}function ra(e,t){if(!e)return"";let n=na.Instant.from(e).toZonedDateTimeISO(Ee(t)).toPlainDateTime();return n.toString({smallestUnit:n.second?"second":"minute"})}function oa(e,t){return na.PlainDateTime.from(e).toZonedDateTime(Ee(t)).toInstant().toString()}function ia(e){return`${String(e).padStart(2,"0")}:00`}function ze(e,t){return new Date(Date.parse(e)+t).toISOString()}function sd(e,t){return na.Instant.from(e).toZonedDateTimeISO(Ee(t)).subtract({days:1}).toInstant().toString()}function pe(e,t){return e!=null&&Date.parse(e)<=Date.parse(t)}var ud={day:86400,hour:3600,minute:60,second:1};function dd(e){let[t,n]=Object.entries(ud).find(([,r])=>e%r===0)??["second",1];return{count:e/n,unit:t,unitSeconds:n}}function Ze(e){let{count:t,unit:n}=dd(e);return j(t,n)}function Zo({label:e,hint:t,children:n}){let r=ml();return o("div",{class:"field",children:[o("label",{for:r,children:e}),n({id:r,"aria-describedby":t&&`${r}-hint`}),t&&o("small",{id:`${r}-hint`,children:t})]})}function ie({label:e,hint:t,follows:n,...r}){let i=q(null);return gt(()=>{i.current&&n!==void 0&&(i.current.value=n)},[n]),o(Zo,{label:e,hint:t,children:a=>o("input",{ref:i,autocomplete:"off",...a,...r})})}function Z(e){return o(ie,{autocapitalize:"off",spellcheck:!1,...e})}function re({initial:e,...t}){return o(ie,{type:"number",step:"any",defaultValue:String(e??""),...t})}function en({label:e,zone:t,initial:n,...r}){return o(ie,{label:`${e} (${Ee(t)})`,type:"datetime-local",step:1,max:"9999-12-31T00:00",defaultValue:ra(n,t),...r})}function Ot({name:e,initial:t=[],...n}){return o(Zo,{...n,children:r=>o("textarea",{...r,name:e,rows:3,spellcheck:!1,defaultValue:t.join(`
`)})})}function Et({label:e,...t}){return o("label",{class:"check",children:[o("input",{type:"checkbox",...t})," ",e]})}function Kn(e){return e.map(t=>[t,$e(t)])}function ld(e,t){return e.map(([n,r])=>o("option",{value:n,defaultSelected:n===t,children:r},n))}function Rt({name:e,options:t,initial:n,...r}){return o(Zo,{...r,children:i=>o("select",{...i,name:e,children:ld(t,n)})})}function aa(e){return o(Zo,{label:e.label,children:t=>o("select",{...t,value:e.value,onChange:n=>e.onPick(n.currentTarget.value),children:ld(e.options)})})}var Sb=Object.entries(ud).map(([e,t])=>[String(t),`${e}s`]);function Ho({label:e,hint:t,...n}){return o(Zo,{label:e,hint:t,children:r=>o(wb,{tie:r,label:e,...n},n.initial)})}function wb({tie:e,label:t,name:n,initial:r,disabled:i}){let{count:a,unitSeconds:s}=dd(r??0),[u,d]=Q(s);return o("div",{class:"duration",children:[o("input",{...e,name:n,type:"number",min:0,max:Math.floor(2147483647/u),defaultValue:r==null?"":String(a),disabled:i}),o("select",{name:`${n}Unit`,"aria-label":`Unit of ${t.toLowerCase()}`,disabled:i,onChange:l=>d(Number(l.currentTarget.value)),children:ld(Sb,String(s))})]})}function sa(e){return e.replace(/^[\s\p{Cf}]+|[\s\p{Cf}]+$/gu,"")}var vn=class{data;fields;constructor(t){this.data=new FormData(t),this.fields=[...t.querySelectorAll("[name]")].map(n=>({name:n.name,edited:!n.disabled&&_b(n)}))}all(t){return this.data.getAll(t).map(String)}text(t){return this.all(t)[0]||null}choice(t){return this.text(t)}checked(t){return this.data.has(t)}id(t){return sa(this.text(t)??"")}ids(t){return(this.text(t)??"").split(`
`).map(sa).filter(Boolean)}number(t){let n=this.text(t);return n===null?null:Number(n)}instant(t,n){let r=this.text(t);return r&&oa(r,n)}seconds(t){let n=this.number(t);return n===null?null:n*Number(this.text(`${t}Unit`))}edited(t,n){return this.fields.filter(r=>r.name===t||r.name===`${t}Unit`).some(({edited:r},i)=>r&&i===(n??i))}ifEdited(t,n){return this.edited(t)?n:void 0}};function _b(e){if(e instanceof HTMLSelectElement){let n=[...e.options].findIndex(r=>r.defaultSelected);return e.selectedIndex!==Math.max(n,0)}if(e instanceof HTMLInputElement&&e.type==="checkbox")return e.checked!==e.defaultChecked;let t=e.cloneNode();return t.value=e.defaultValue,e.value!==t.value}function Je(e){return t=>{t.preventDefault(),e(new vn(t.currentTarget))}}function hp({refused:e}){let t=q(null);xt(()=>t.current?.querySelector("input")?.focus(),[e]);let n=Je(r=>{Qe.value=r.id("key"),t.current?.reset()});return o("form",{ref:t,class:"card narrow",method:"post",onSubmit:n,children:[o("h2",{children:"This server needs a key"}),o("p",{class:"muted",children:"Give the API key, or the secret of a scoped key. It stays in this page's memory, and is gone when you reload or leave."}),o(ie,{label:"Key",name:"key",type:"password",pattern:"[ -~]+",required:!0}),o("p",{class:"error",role:"alert",children:e&&"The server did not accept that key."}),o("button",{class:"primary",type:"submit",children:"Connect"})]})}var w=class extends String{__apiType;value;__meta__;constructor(t,n){super(t),this.value=t,this.__meta__=n}toString(){return this.value}},Fw=new w(`
    fragment Board on Leaderboard {
  id
  name
  status
  order
  operator
  tiebreakers {
    name
    order
  }
  ties
  periods
  timeZone
  dayStartsAtHour
  weekStartsOn
  seasonDays
  rollingDays
  startsAt
  endsAt
  finalAfterSeconds
  retentionSeconds
  expiresAt
  visibility
  cacheSeconds
  clientWrites
  limits {
    min
    max
    perMinute
  }
  league {
    tiers
    size
    promote
    demote
  }
  teamPrefix
  rankMovement
}
    `,{fragmentName:"Board"}),Aw=new w(`
    fragment List on HistoryList {
  id
  capacity
  retentionSeconds
  popularDays
}
    `,{fragmentName:"List"}),Mw=new w(`
    fragment Sanctions on Restriction {
  ban {
    reason
    by
    at
  }
  hiding {
    reason
    by
    at
  }
}
    `,{fragmentName:"Sanctions"}),Ow=new w(`
    fragment Person on User {
  id
  name
  avatarUrl
}
    `,{fragmentName:"Person"}),Ew=new w(`
    fragment Row on Entry {
  rank
  position
  score
  tiebreakers
  segments
  reachedAt
  rankYesterday
  tier
  nextTier
  user {
    ...Person
  }
}
    fragment Person on User {
  id
  name
  avatarUrl
}`,{fragmentName:"Row"}),Rw=new w(`
    fragment Group on Cohort {
  id
  tier
  entries {
    ...Row
  }
}
    fragment Person on User {
  id
  name
  avatarUrl
}
fragment Row on Entry {
  rank
  position
  score
  tiebreakers
  segments
  reachedAt
  rankYesterday
  tier
  nextTier
  user {
    ...Person
  }
}`,{fragmentName:"Group"}),Lw=new w(`
    fragment Named on Entry {
  user {
    name
  }
}
    `,{fragmentName:"Named"}),Bw=new w(`
    fragment TeamRow on TeamEntry {
  rank
  score
  reachedAt
  team {
    id
    name
    avatarUrl
  }
}
    `,{fragmentName:"TeamRow"}),Uw=new w(`
    fragment Stretch on Standings {
  id
  period
  startsAt
  endsAt
  finalAt
}
    `,{fragmentName:"Stretch"}),Vw=new w(`
    fragment Placing on Standings {
  ...Stretch
  totalCount
  entry(userId: $userId) {
    rank
    score
    user {
      name
    }
  }
}
    fragment Stretch on Standings {
  id
  period
  startsAt
  endsAt
  finalAt
}`,{fragmentName:"Placing"}),cd=new w(`
    query Leaderboards($prefix: String, $after: String) {
  now
  leaderboards(first: 50, prefix: $prefix, after: $after) {
    nodes {
      id
      name
      status
      periods
      endsAt
      finalAfterSeconds
      timeZone
      expiresAt
      visibility
      standings {
        totalCount
      }
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    `),Sn=new w(`
    query Leaderboard($id: ID!) {
  now
  leaderboard(id: $id) {
    ...Board
  }
}
    fragment Board on Leaderboard {
  id
  name
  status
  order
  operator
  tiebreakers {
    name
    order
  }
  ties
  periods
  timeZone
  dayStartsAtHour
  weekStartsOn
  seasonDays
  rollingDays
  startsAt
  endsAt
  finalAfterSeconds
  retentionSeconds
  expiresAt
  visibility
  cacheSeconds
  clientWrites
  limits {
    min
    max
    perMinute
  }
  league {
    tiers
    size
    promote
    demote
  }
  teamPrefix
  rankMovement
}`),yp=new w(`
    query CurrentCount($id: ID!, $period: Period) {
  leaderboard(id: $id) {
    standings(period: $period) {
      totalCount
    }
  }
}
    `),bp=new w(`
    mutation CreateLeaderboard($input: CreateLeaderboardInput!) {
  createLeaderboard(input: $input) {
    leaderboard {
      ...Board
    }
  }
}
    fragment Board on Leaderboard {
  id
  name
  status
  order
  operator
  tiebreakers {
    name
    order
  }
  ties
  periods
  timeZone
  dayStartsAtHour
  weekStartsOn
  seasonDays
  rollingDays
  startsAt
  endsAt
  finalAfterSeconds
  retentionSeconds
  expiresAt
  visibility
  cacheSeconds
  clientWrites
  limits {
    min
    max
    perMinute
  }
  league {
    tiers
    size
    promote
    demote
  }
  teamPrefix
  rankMovement
}`),ua=new w(`
    mutation UpdateLeaderboard($input: UpdateLeaderboardInput!) {
  updateLeaderboard(input: $input) {
    leaderboard {
      ...Board
    }
  }
}
    fragment Board on Leaderboard {
  id
  name
  status
  order
  operator
  tiebreakers {
    name
    order
  }
  ties
  periods
  timeZone
  dayStartsAtHour
  weekStartsOn
  seasonDays
  rollingDays
  startsAt
  endsAt
  finalAfterSeconds
  retentionSeconds
  expiresAt
  visibility
  cacheSeconds
  clientWrites
  limits {
    min
    max
    perMinute
  }
  league {
    tiers
    size
    promote
    demote
  }
  teamPrefix
  rankMovement
}`),vp=new w(`
    mutation DeleteLeaderboard($id: ID!) {
  deleteLeaderboard(id: $id) {
    deletedId
  }
}
    `),Wo=new w(`
    query HistoryLists {
  historyLists {
    ...List
  }
}
    fragment List on HistoryList {
  id
  capacity
  retentionSeconds
  popularDays
}`),md=new w(`
    query HistoryList($id: ID!) {
  historyList(id: $id) {
    ...List
  }
}
    fragment List on HistoryList {
  id
  capacity
  retentionSeconds
  popularDays
}`),fd=new w(`
    query Popular($id: ID!) {
  historyList(id: $id) {
    popular(first: 50) {
      itemId
      viewers
      item {
        title
        imageUrl
      }
    }
  }
}
    `),da=new w(`
    mutation ConfigureHistoryList($input: ConfigureHistoryListInput!) {
  configureHistoryList(input: $input) {
    list {
      ...List
    }
  }
}
    fragment List on HistoryList {
  id
  capacity
  retentionSeconds
  popularDays
}`),pd=new w(`
    query Restrictions($id: ID!, $after: String) {
  leaderboard(id: $id) {
    restrictions(first: 50, after: $after) {
      nodes {
        user {
          ...Person
        }
        score
        ...Sanctions
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
}
    fragment Sanctions on Restriction {
  ban {
    reason
    by
    at
  }
  hiding {
    reason
    by
    at
  }
}
fragment Person on User {
  id
  name
  avatarUrl
}`),la=new w(`
    query Case($id: ID!, $userId: ID!, $period: Period, $at: DateTime) {
  now
  user(id: $userId) {
    ...Person
  }
  leaderboard(id: $id) {
    ...Board
    restriction(userId: $userId) {
      score(period: $period, at: $at)
      ...Sanctions
    }
    standings(period: $period, at: $at) {
      ...Stretch
      entry(userId: $userId) {
        rank
        score
        tiebreakers
        segments
        reachedAt
        metadata
      }
    }
  }
}
    fragment Board on Leaderboard {
  id
  name
  status
  order
  operator
  tiebreakers {
    name
    order
  }
  ties
  periods
  timeZone
  dayStartsAtHour
  weekStartsOn
  seasonDays
  rollingDays
  startsAt
  endsAt
  finalAfterSeconds
  retentionSeconds
  expiresAt
  visibility
  cacheSeconds
  clientWrites
  limits {
    min
    max
    perMinute
  }
  league {
    tiers
    size
    promote
    demote
  }
  teamPrefix
  rankMovement
}
fragment Sanctions on Restriction {
  ban {
    reason
    by
    at
  }
  hiding {
    reason
    by
    at
  }
}
fragment Person on User {
  id
  name
  avatarUrl
}
fragment Stretch on Standings {
  id
  period
  startsAt
  endsAt
  finalAt
}`),Sp=new w(`
    mutation Correct($input: CorrectEntryInput!) {
  correctEntry(input: $input) {
    previousScore
    entry {
      rank
    }
  }
}
    `),wp=new w(`
    mutation SetHidden($input: SetHiddenInput!) {
  setHidden(input: $input) {
    hidden
  }
}
    `),_p=new w(`
    mutation SetBanned($input: SetBannedInput!) {
  setBanned(input: $input) {
    banned
  }
}
    `),Ip=new w(`
    mutation RemoveEntry($input: RemoveEntryInput!) {
  removeEntry(input: $input) {
    removedCount
  }
}
    `),gd=new w(`
    subscription StandingsChanged($id: ID!, $period: Period, $segment: ID, $offset: Int, $entries: Int, $teams: Int, $cohorts: Int, $aroundUser: ID, $cohortOf: ID, $team: ID) {
  standings(leaderboardId: $id, period: $period, segment: $segment) {
    entries(first: $entries, offset: $offset) {
      nodes {
        ...Named
      }
    }
    around(userId: $aroundUser, above: 4, below: 5) {
      ...Named
    }
    cohorts(first: $cohorts, offset: $offset) {
      entries {
        ...Named
      }
    }
    cohort(userId: $cohortOf) {
      entries {
        ...Named
      }
    }
    teams(first: $teams, offset: $offset) {
      team {
        name
      }
    }
    team(id: $team) {
      team {
        name
      }
    }
  }
}
    fragment Named on Entry {
  user {
    name
  }
}`),hd=new w(`
    query Standings($id: ID!, $period: Period, $at: DateTime, $segment: ID) {
  now
  leaderboard(id: $id) {
    standings(period: $period, at: $at, segment: $segment) {
      ...Stretch
    }
  }
}
    fragment Stretch on Standings {
  id
  period
  startsAt
  endsAt
  finalAt
}`),yd=new w(`
    query Page($id: ID!, $period: Period, $at: DateTime, $segment: ID, $first: Int, $offset: Int) {
  leaderboard(id: $id) {
    standings(period: $period, at: $at, segment: $segment) {
      totalCount
      entries(first: $first, offset: $offset) {
        nodes {
          ...Row
        }
      }
    }
  }
}
    fragment Person on User {
  id
  name
  avatarUrl
}
fragment Row on Entry {
  rank
  position
  score
  tiebreakers
  segments
  reachedAt
  rankYesterday
  tier
  nextTier
  user {
    ...Person
  }
}`),bd=new w(`
    query Around($id: ID!, $period: Period, $at: DateTime, $segment: ID, $userId: ID) {
  leaderboard(id: $id) {
    standings(period: $period, at: $at, segment: $segment) {
      totalCount
      around(userId: $userId, above: 4, below: 5) {
        ...Row
      }
    }
  }
}
    fragment Person on User {
  id
  name
  avatarUrl
}
fragment Row on Entry {
  rank
  position
  score
  tiebreakers
  segments
  reachedAt
  rankYesterday
  tier
  nextTier
  user {
    ...Person
  }
}`),Tp=new w(`
    query Absence($id: ID!, $period: Period, $at: DateTime, $userId: ID!, $moderation: Boolean!) {
  user(id: $userId) {
    ...Person
  }
  leaderboard(id: $id) {
    restriction(userId: $userId) @include(if: $moderation) {
      score(period: $period, at: $at)
      ...Sanctions
    }
    standings(period: $period, at: $at) {
      entry(userId: $userId) {
        rank
      }
    }
  }
}
    fragment Sanctions on Restriction {
  ban {
    reason
    by
    at
  }
  hiding {
    reason
    by
    at
  }
}
fragment Person on User {
  id
  name
  avatarUrl
}`),ca=new w(`
    query RankAt($id: ID!, $period: Period, $at: DateTime, $segment: ID, $offset: Int) {
  leaderboard(id: $id) {
    standings(period: $period, at: $at, segment: $segment) {
      totalCount
      entries(first: 1, offset: $offset) {
        nodes {
          rank
        }
      }
    }
  }
}
    `),vd=new w(`
    query Cohorts($id: ID!, $period: Period, $at: DateTime, $first: Int, $offset: Int) {
  leaderboard(id: $id) {
    standings(period: $period, at: $at) {
      cohorts(first: $first, offset: $offset) {
        ...Group
      }
    }
  }
}
    fragment Person on User {
  id
  name
  avatarUrl
}
fragment Row on Entry {
  rank
  position
  score
  tiebreakers
  segments
  reachedAt
  rankYesterday
  tier
  nextTier
  user {
    ...Person
  }
}
fragment Group on Cohort {
  id
  tier
  entries {
    ...Row
  }
}`),Sd=new w(`
    query CohortOf($id: ID!, $period: Period, $at: DateTime, $userId: ID) {
  leaderboard(id: $id) {
    standings(period: $period, at: $at) {
      cohort(userId: $userId) {
        ...Group
      }
    }
  }
}
    fragment Person on User {
  id
  name
  avatarUrl
}
fragment Row on Entry {
  rank
  position
  score
  tiebreakers
  segments
  reachedAt
  rankYesterday
  tier
  nextTier
  user {
    ...Person
  }
}
fragment Group on Cohort {
  id
  tier
  entries {
    ...Row
  }
}`),Dp=new w(`
    query ResultOf($id: ID!, $period: Period, $at: DateTime, $userId: ID) {
  leaderboard(id: $id) {
    standings(period: $period, at: $at) {
      finalCount
      result(userId: $userId) {
        position
      }
    }
  }
}
    `),wd=new w(`
    query Results($id: ID!, $period: Period, $at: DateTime, $first: Int, $offset: Int) {
  leaderboard(id: $id) {
    standings(period: $period, at: $at) {
      finalCount
      results(first: $first, offset: $offset) {
        ...Row
      }
    }
  }
}
    fragment Person on User {
  id
  name
  avatarUrl
}
fragment Row on Entry {
  rank
  position
  score
  tiebreakers
  segments
  reachedAt
  rankYesterday
  tier
  nextTier
  user {
    ...Person
  }
}`),xp=new w(`
    query SegmentsOf($id: ID!, $period: Period, $at: DateTime, $userId: ID!, $moderation: Boolean!) {
  leaderboard(id: $id) {
    segments(userId: $userId)
    restriction(userId: $userId) @include(if: $moderation) {
      ...Sanctions
    }
    standings(period: $period, at: $at) {
      entry(userId: $userId) {
        segments
      }
    }
  }
}
    fragment Sanctions on Restriction {
  ban {
    reason
    by
    at
  }
  hiding {
    reason
    by
    at
  }
}`),kp=new w(`
    mutation Submit($input: SubmitScoreInput!, $userId: ID, $period: Period, $at: DateTime) {
  submitScore(input: $input) {
    replayed
    changed
    entry {
      score
    }
    leaderboard {
      standings(period: $period, at: $at) {
        ...Stretch
        results(first: 0) {
          rank
        }
        entry(userId: $userId) {
          rank
          score
          segments
          user {
            ...Person
          }
        }
      }
    }
  }
}
    fragment Person on User {
  id
  name
  avatarUrl
}
fragment Stretch on Standings {
  id
  period
  startsAt
  endsAt
  finalAt
}`),_d=new w(`
    query Teams($id: ID!, $period: Period, $at: DateTime, $first: Int, $offset: Int) {
  leaderboard(id: $id) {
    standings(period: $period, at: $at) {
      teamCount
      teams(first: $first, offset: $offset) {
        ...TeamRow
      }
    }
  }
}
    fragment TeamRow on TeamEntry {
  rank
  score
  reachedAt
  team {
    id
    name
    avatarUrl
  }
}`),Id=new w(`
    query Team($id: ID!, $period: Period, $at: DateTime, $teamId: ID) {
  leaderboard(id: $id) {
    standings(period: $period, at: $at) {
      team(id: $teamId) {
        ...TeamRow
      }
    }
  }
}
    fragment TeamRow on TeamEntry {
  rank
  score
  reachedAt
  team {
    id
    name
    avatarUrl
  }
}`),Pp=new w(`
    mutation UpdateTeam($input: UpdateTeamInput!) {
  updateTeams(inputs: [$input]) {
    team {
      id
      name
    }
  }
}
    `),Td=new w(`
    subscription HistoryChanged($userId: ID, $listId: ID) {
  history(userId: $userId, listId: $listId) {
    id
  }
}
    `),Dd=new w(`
    query History($userId: ID, $listId: ID, $first: Int, $offset: Int) {
  now
  history(userId: $userId, listId: $listId) {
    totalCount
    paused
    views(first: $first, offset: $offset) {
      nodes {
        itemId
        viewedAt
        metadata
        item {
          title
          imageUrl
        }
      }
    }
  }
}
    `),Np=new w(`
    mutation RecordView($input: RecordViewInput!) {
  recordView(input: $input) {
    view {
      viewedAt
      metadata
      item {
        title
      }
    }
    history {
      paused
    }
  }
}
    `),Cp=new w(`
    mutation RemoveViews($input: RemoveViewsInput!) {
  removeViews(input: $input) {
    removedCount
  }
}
    `),$p=new w(`
    mutation ClearHistory($input: ClearHistoryInput!) {
  clearHistory(input: $input) {
    removedCount
  }
}
    `),Fp=new w(`
    mutation SetHistoryPaused($input: SetHistoryPausedInput!) {
  setHistoryPaused(input: $input) {
    __typename
  }
}
    `),Lr=new w(`
    query Profile($id: ID!, $askApplication: Boolean) {
  user(id: $id, askApplication: $askApplication) {
    ...Person
    attributes {
      key
      value
    }
  }
}
    fragment Person on User {
  id
  name
  avatarUrl
}`),ma=new w(`
    query BoardsToSearch($userId: ID!, $after: String, $withSegments: Boolean!) {
  leaderboards(first: 250, after: $after) {
    nodes {
      id
      name
      periods
      segments(userId: $userId) @include(if: $withSegments)
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    `),fa=new w(`
    query EntriesOf($userId: ID!, $ids: [ID!]!, $period: Period, $recurs: Boolean!) {
  leaderboardsById(ids: $ids) {
    id
    name
    timeZone
    restriction(userId: $userId) {
      score(period: $period)
      ...Sanctions
      user {
        name
      }
    }
    standings(period: $period) {
      ...Placing
    }
    earlier: standings(period: $period, periodsAgo: 1) @include(if: $recurs) {
      ...Placing
    }
  }
}
    fragment Sanctions on Restriction {
  ban {
    reason
    by
    at
  }
  hiding {
    reason
    by
    at
  }
}
fragment Stretch on Standings {
  id
  period
  startsAt
  endsAt
  finalAt
}
fragment Placing on Standings {
  ...Stretch
  totalCount
  entry(userId: $userId) {
    rank
    score
    user {
      name
    }
  }
}`),Ap=new w(`
    query HiddenScore($userId: ID!, $id: ID!, $period: Period, $at: DateTime) {
  leaderboard(id: $id) {
    restriction(userId: $userId) {
      score(period: $period, at: $at)
    }
  }
}
    `),Mp=new w(`
    query OwnSegments($userId: ID!, $id: ID!) {
  leaderboard(id: $id) {
    id
    name
    segments(userId: $userId)
  }
}
    `),Op=new w(`
    mutation SetSegments($input: SetSegmentsInput!) {
  setSegments(input: $input) {
    segments
  }
}
    `),Ep=new w(`
    mutation UpdateProfile($input: UpdateProfileInput!) {
  updateProfile(input: $input) {
    user {
      ...Person
    }
  }
}
    fragment Person on User {
  id
  name
  avatarUrl
}`),Rp=new w(`
    query ExportUser($userId: ID!) {
  exportUser(userId: $userId)
}
    `),Lp=new w(`
    mutation EraseUser($userId: ID!) {
  eraseUser(userId: $userId) {
    found
  }
}
    `);var pa=Pe();ht.subscribe(Bp);function Br(e){pa.value=e}function Bp(){pa.value=void 0}function Up(e,t,n,r){function i(s){s.currentTarget.closest("dialog")?.close(),r()}let a=o(T,{children:[t.map(s=>o("p",{children:s},s)),o("button",{type:"button",class:"danger",onClick:i,children:n})]});Br({title:e,children:a})}function W({label:e,title:t,children:n,...r}){return o("button",{type:"button",...r,onClick:()=>Br({title:t,children:n}),children:e})}function Vp(){return pa.value?o(Ib,{...pa.value}):null}function Ib({title:e,children:t}){let n=q(null);return gt(()=>n.current?.showModal(),[]),o("dialog",{ref:n,"aria-labelledby":"dialog-title",onClose:Bp,onClickCapture:xd,children:o("div",{class:"card",children:[o("div",{class:"heading",children:[o("h2",{id:"dialog-title",children:e}),o("button",{type:"button",class:"small",onClick:()=>n.current?.close(),children:"Cancel"})]}),t]})})}function xd(e){e.detail>1&&e.target instanceof HTMLButtonElement&&(e.preventDefault(),e.stopPropagation())}function E({of:e,operations:t}){return o("details",{class:"graphql",children:[o("summary",{children:["GraphQL for ",e]}),t.map(([n,r],i)=>o("div",{children:[o(Zp,{title:"Operation",text:n.toString().trim()}),r!==void 0&&o(Zp,{title:"Variables",text:JSON.stringify(r,null,2)})]},i))]})}function Zp({title:e,text:t}){let n=q(null),[r,i]=Q("Copy");async function a(){try{await navigator.clipboard.writeText(t),i("Copied")}catch{n.current&&getSelection()?.selectAllChildren(n.current),i("Selected")}}return o("figure",{class:"snippet",children:[o("figcaption",{children:[e,o("button",{type:"button","aria-live":"polite",onClick:a,onBlur:()=>i("Copy"),children:r})]}),o("pre",{ref:n,children:Tb(t)})]})}function Tb(e){return e.split(/(\b(?:query|mutation|subscription|fragment)(?= \w)|\$\w+|"(?:[^"\\]|\\.)*")/).map((t,n)=>n%2?o("span",{class:t.startsWith('"')?"string":"keyword",children:t},n):t)}function Lt({of:{id:e,name:t},link:n}){let r=o("bdi",{class:t?"name":"bare-id",children:t||k(e)});return o("div",{children:[n?o("a",{href:n,children:r}):r,t&&o("bdi",{class:"id",children:k(e)})]})}function tn({id:e,name:t,imageUrl:n,link:r}){let[i,a]=Q(),[s]=t||e;return o("div",{class:"identity",children:[o("span",{class:"picture","aria-hidden":"true",children:[s,n&&n!==i&&o("img",{src:n,alt:"",loading:"lazy",onError:()=>a(n)})]}),o(Lt,{of:{id:e,name:t},link:r})]})}function ga({user:{id:e,name:t,avatarUrl:n}}){return o(tn,{id:e,name:t,imageUrl:n,link:$({page:"user",id:e})})}function kd({label:e,steps:t,onStep:n,children:r}){return t.some(([,i])=>i)?o("nav",{class:"steps","aria-label":e,children:[r,t.map(([i,a])=>o("a",{class:"button small",href:a?$(a):void 0,tabIndex:a?0:-1,onClick:s=>a&&n?.(s.currentTarget),children:i},i))]}):null}function Xn(e){return o(kd,{label:"Pages",onStep:n=>Pd(n.closest(".card")?.querySelector("h4, table, ol")),...e})}function Pd(e){let t=e?.getBoundingClientRect().top??0;(t<innerHeight*.1||t>innerHeight*.7)&&e?.scrollIntoView()}function nn({place:e,offset:t,size:n,count:r=n,total:i}){let a=Math.max(0,Math.ceil(i/n)-1)*n,s=t+r>=i;return o(Xn,{steps:[["First",t>0&&_e(e,0)],["Previous",t>0&&_e(e,Math.min(t-n,a))],["Next",!s&&_e(e,t+r)],["Last",!s&&_e(e,a)]],children:t<i&&o("span",{class:"muted",children:[x(t+1),"\u2013",x(Math.min(t+r,i))," of ",x(i)]})})}function ha({place:e,pageInfo:t}){return o(Xn,{steps:[["First",!!e.after&&{...e,after:null}],["Next",t?.hasNextPage&&{...e,after:t.endCursor}]]})}function N({of:{data:e,problem:t}}){return o(T,{children:[o("p",{class:"error",role:"alert",children:!We.value&&t}),!e&&(!t||We.value)&&o("p",{class:"empty",children:"Loading\u2026"})]})}function ya({when:e}){return o("span",{class:e?"badge good":"badge",children:e?"Live":"Connecting"})}function Ur({rows:e}){return o("dl",{children:e.filter(([,t])=>t!=null).map(([t,n])=>o(T,{children:[o("dt",{children:o("bdi",{children:t})}),o("dd",{children:o("bdi",{children:n})})]},t))})}function Nd(e,t){let n=l=>e.querySelector(`[name="${l}"]`)?.labels?.[0]?.textContent,[,r="",i=""]=t.match(/^(?:\w+\.)*(\w+): (.*)/s)??[],a=n(r);if(!a)return t;let s=i.replace(/"[^"]*"|\b[a-z]+[A-Z]\w*/g,l=>{let c=!l.startsWith('"')&&n(l);return c?`\u201C${c.trim()}\u201D`:l}),d=e.elements.namedItem(`${r}Unit`)?s.replace(/(?<=\bis )\d+/g,l=>Ze(Number(l))):s;return`${a.trim()}: ${d}`}function B(e){return{text:e,kind:"warning"}}function qo(e){return{text:e,kind:"error"}}var Qo=Pe();ht.subscribe(ba);function Yo(e){Qo.value=typeof e=="string"?{text:e,kind:"success"}:e}function ba(){Qo.value=void 0}function Hp(){return o("div",{id:"notice",role:"status",children:Qo.value&&o("div",{class:Qo.value.kind,children:[o("p",{children:Qo.value.text}),o("button",{type:"button",onClick:ba,children:"Dismiss"})]})})}function M(e){let t=q(null),n=q(!1),[r,i]=Q(!1),[a,s]=Q(),[u,d]=Q();function l(){d(t.current?.checkValidity()?e.variables(new vn(t.current)):void 0)}gt(l,[e.variables]);async function c(f){let m=new vn(f),g=await e.readFirst?.(m);if(g&&g.data===void 0)return g.problem;let h=g?.data,y=e.variables(m,h);if(e.beforeSend&&!e.beforeSend(y,h,m))return;let b=await U(e.document,y);if(kl(),!b.data){let D=e.repeatTakes?`also undoes ${e.repeatTakes}`:"is safe",te=Dl(b)?` It may have gone through all the same. Pressing again ${D}.`:"";return b.problem+te}f.closest("dialog")?.close();let v=e.done(b.data,y,h),_=typeof v=="string"?v:v.text;Yo(b.problem?qo(`${_} But: ${b.problem}`):v)}async function p(f){f.preventDefault();let m=f.currentTarget;if(n.current)return;ba(),s(void 0),n.current=!0,i(!0);let g=await c(m);n.current=!1,i(!1),g&&(m.isConnected?s(Nd(m,g)):Yo(qo(`${e.label}: ${Nd(m,g)}`)))}return o("form",{ref:t,class:"stack",onSubmit:p,onInput:l,children:[e.children,o("p",{class:"error",role:"alert",children:a}),o("button",{type:"submit",class:e.danger?"danger":"primary","aria-disabled":r,onClick:xd,children:e.label}),o(E,{of:"this form",operations:[[e.document,u]]})]})}function Cd({endsAt:e,finalAfterSeconds:t}){return e&&t!==null?ze(e,t*1e3):void 0}function va(e,t){return e.status==="UPCOMING"?"Upcoming":e.status!=="ENDED"?"Open":pe(Cd(e),t)?"Final":"Ended"}function Sa(e,t,n){return pe(t.finalAt,n)?"Final":e.status==="ENDED"||pe(t.endsAt,n)?"Ended":(!t.startsAt||pe(t.startsAt,n))&&e.status!=="UPCOMING"?"Open":"Upcoming"}var Db={Upcoming:"",Open:"good",Ended:"warning",Final:"accent"};function Vr({state:e}){return o("span",{class:`badge state ${Db[e]}`,children:e})}function wn(e,{period:t,startsAt:n,endsAt:r}){return t==="ALL_TIME"?{id:e,period:t,at:null}:{id:e,period:t,at:t==="ROLLING"&&r?ze(r,-1):n}}function Wp({period:e,startsAt:t,endsAt:n},r){return e==="ROLLING"&&n?sd(n,r):t}function _n({period:e,startsAt:t,endsAt:n},r){if(e==="ALL_TIME"||!t)return"all-time standings";if(e==="MONTHLY")return`monthly standings of ${bn(t,r,{month:"long",year:"numeric"})}`;let i=a=>bn(a,r,{dateStyle:"medium"});return e==="DAILY"?`daily standings of ${i(t)}`:e==="ROLLING"&&n?`rolling standings of ${i(t)} to ${i(sd(n,r))}`:`${e.toLowerCase()} standings from ${i(t)}`}function wa({leaderboard:e,user:t,now:n},r){if(!e)return null;let{standings:i,restriction:a}=e,s=i?.entry?.score??a?.score??null;return{board:e,user:t??r,restriction:a,standings:i&&{...wn(e.id,i),name:_n(i,e.timeZone),state:Sa(e,i,n),entry:i.entry,score:s},isStranger:s===null&&!t?.name&&!t?.avatarUrl}}function Zr({board:e,user:t},n){return{leaderboardId:e.id,userId:t.id,reason:n.text("reason")}}function Hr({kept:e=!1}){return o(ie,{label:"Reason",name:"reason",hint:e?"Kept while it holds, and in the server's log.":"Goes to the server's log."})}function $d({user:e,standings:t}){return`Nobody with the id ${k(e.id)} has a name, or an entry in the ${t?.name??"standings"}.`}function _a(e){return e.isStranger?o("p",{class:"warning",children:[$d(e)," Users are found by their id, not their name."]}):null}function Qp(e){let{standings:t}=e;return!t||t.state==="Final"||t.state==="Upcoming"?o("p",{class:"empty",children:"Standings that are final, have expired or have not begun cannot be corrected."}):t.period==="ROLLING"?o("p",{class:"empty",children:"The next window would undo a correction. Submit a score with the time that it was made, or remove the entry."}):o(xb,{facts:e,standings:t})}function xb({facts:e,standings:t}){let{board:n,user:r}=e,{period:i,at:a,entry:s}=t,u=!s&&t.score!==null;async function d(c){if(!["score","tiebreaker","segments","reachedAt"].some(g=>c.edited(g)))return{problem:"Nothing was edited."};let{data:p,problem:f}=await U(la,{id:n.id,period:i,at:a,userId:r.id}),m=p&&wa(p,r)?.standings;return m?m.score===null&&!c.edited("score")?{problem:"The entry was removed meanwhile."}:{data:m}:{problem:p?"These standings have expired or were deleted.":f}}function l(c,p=t){let f=c.all("tiebreaker").map((g,h)=>c.edited("tiebreaker",h)?g:p.entry?.tiebreakers[h]??g).filter(g=>g!=="").map(Number);return{input:{...Zr(e,c),period:i,at:a,score:(c.edited("score")?c.number("score"):p.score)??0,tiebreakers:c.edited("tiebreaker")||p.score===null?f:void 0,segments:c.ifEdited("segments",c.ids("segments")),reachedAt:c.ifEdited("reachedAt",c.instant("reachedAt",n.timeZone))}}}return o(M,{label:"Correct the score",document:Sp,repeatTakes:"any score made since",readFirst:d,variables:l,done:({correctEntry:{previousScore:c,entry:p}},{input:f})=>{let m=S(r),g=`in the ${t.name} of ${S(n)}`,h=x(f.score),y=p?`Now rank ${x(p.rank)}.`:"They stay hidden.";return c===null?`Gave ${m} a new entry of ${h} ${g}. ${y}`:c===f.score?`Corrected ${m} ${g}, whose score stays ${h}. ${y}`:`Set ${m} to ${h} ${g}, from ${x(c)}. ${y}`},children:[o("p",{children:["Changes what you edit, in the ",t.name," and in no others."]}),o(_a,{...e}),o("div",{class:"fields",children:[o(re,{label:"Score",name:"score",required:!0,initial:t.score}),n.tiebreakers.map(({name:c},p)=>o(re,{label:c,name:"tiebreaker",required:!u,initial:s?.tiebreakers[p]},c))]}),o(Hr,{}),o("details",{children:[o("summary",{children:"More"}),o("div",{class:"stack",children:[o(en,{label:"Reached at",name:"reachedAt",zone:n.timeZone,initial:s?.reachedAt}),o(Ot,{label:"Segments",name:"segments",initial:s?.segments,hint:u?"A hidden user's do not show. Any that you give replace them all.":"One on each line."})]})]})]})}function qp(e){return e.isStranger?o(T,{children:[o(_a,{...e}),o(Et,{label:"It is the right id",required:!0})]}):null}function Yp(e,t){let n=`${S(e.user)} is ${t} ${S(e.board)}.`;return e.isStranger?B(`${n} ${$d(e)}`):n}function Gp(e){let t=!e.restriction?.hiding;return o(M,{label:t?"Hide the user":"Show the user",document:wp,variables:n=>({input:{...Zr(e,n),hidden:t}}),done:()=>t?Yp(e,"hidden on"):`${S(e.user)} is shown again on ${S(e.board)}.`,children:[o("p",{children:t?"Takes the user out of all this leaderboard's lists and ranks, until you show them. Their scores still apply. Whoever is hidden when standings become final is not in their results.":"Puts each of the user's entries where it would have been."}),t&&o(qp,{...e}),o(Hr,{kept:t})]})}function jp(e){let t=!e.restriction?.ban;return o(M,{label:t?"Ban the user":"Lift the ban",document:_p,variables:n=>({input:{...Zr(e,n),banned:t}}),done:()=>t?Yp(e,"banned from"):`${S(e.user)} is no longer banned from ${S(e.board)}.`,children:[o("p",{children:t?"Refuses the user's further scores on this leaderboard. Their entries stay until you remove them.":"The user can score on this leaderboard again."}),t&&o(qp,{...e}),o(Hr,{kept:t})]})}function zp(e){let{board:t,user:n,standings:r}=e,i=r?.period==="ROLLING"?`The ${r.name}, and later ones`:`Only the ${r?.name}`,a=[...r?[["one",i]]:[],["all","All standings of this leaderboard, past ones too"]];return o(M,{label:"Remove for good",danger:!0,document:Ip,repeatTakes:"any score made since",variables:s=>{let u=s.text("scope")==="one"?{period:r?.period,at:r?.at}:{};return{input:{...Zr(e,s),...u}}},done:({removeEntry:{removedCount:s}})=>s?`Removed ${j(s,"entry","entries")} of ${S(n)} from ${S(t)}.`:B(`Nothing was removed: ${S(n)} has no such entry on ${S(t)}.`),children:[o("p",{children:["Deletes the score of ",S(n)," from the standings that you choose, and from their final results. It cannot be brought back. Unless banned, they can score again."]}),o(Rt,{label:"Remove from",name:"scope",options:a}),o(Hr,{})]})}function Wr({of:e,zone:t}){return[["Banned","bad",e.ban],["Hidden","warning",e.hiding]].map(([r,i,a])=>a&&o("p",{class:"sanction",children:[o("span",{class:`badge ${i}`,children:r})," ",o("bdi",{children:a.reason})," ",o("span",{class:"muted",children:[a.by&&o("bdi",{children:["by ",a.by,", "]}),a.at&&oe(a.at,t)]})]},r))}function Fd({user:e,pinned:t}){return{title:`Moderate ${S(e)}`,children:o(Pb,{user:e,pinned:t})}}function In({compact:e=!1,...t}){let n=Fd(t);return e?o(W,{label:"\u22EF",class:"small","aria-label":n.title,...n}):o(W,{label:"Moderate",...n})}function ft(){return o("th",{class:"action",children:o("span",{class:"unseen",children:"Actions"})})}function kb({user:e,pinned:t,onRead:n}){let r=O(la,{...t,userId:e.id});return gt(()=>r.data&&n(r.data),[r.data]),o(N,{of:r})}function Pb({user:e,pinned:t}){let[n,r]=Q();if(!n)return o(kb,{user:e,pinned:t,onRead:r});let i=wa(n,e);return i?o(Nb,{...i}):o("p",{class:"empty",children:"The leaderboard has expired or was deleted."})}function Nb(e){let{board:t,restriction:n,standings:r}=e,i=[{label:"Correct",Form:Qp},{label:n?.hiding?"Show":"Hide",Form:Gp},{label:n?.ban?"Lift ban":"Ban",Form:jp},{label:"Remove",Form:zp}],[a,s]=Q(),u=i.find(({label:l})=>l===a)?.Form,d=r?.entry;return o(T,{children:[o(Ur,{rows:[["Leaderboard",r?`${S(t)}, ${r.name}`:S(t)],["Score",r?.score==null?"No entry":x(r.score)],["Rank overall",d&&x(d.rank)],["Reached",d&&oe(d.reachedAt,t.timeZone)],["Segments",d?.segments.join(", ")||null],["Metadata",d?.metadata]]}),n&&o(Wr,{of:n,zone:t.timeZone}),o("fieldset",{class:"choices",children:[o("legend",{class:"unseen",children:"Action"}),i.map(({label:l})=>o("label",{class:"check",children:[o("input",{type:"radio",name:"action",checked:l===a,onChange:()=>s(l)})," ",l]},l))]}),u&&o(u,{...e})]})}function Jp({board:e,place:t}){let n={id:e.id,after:t.after??null},r=O(pd,n),i=r.data?.leaderboard?.restrictions,a={id:e.id};return o("section",{class:"card",children:[o("form",{class:"fields row",onSubmit:Je(s=>Br(Fd({user:{id:s.id("userId")},pinned:a}))),children:[o(Z,{label:"Any user's id",name:"userId",required:!0}),o("button",{type:"submit",children:"Moderate"})]}),o(N,{of:r}),i?.nodes.length===0&&o("p",{class:"empty",children:"Nobody here is banned or hidden."}),o(ha,{place:t,pageInfo:i?.pageInfo}),i&&i.nodes.length>0&&o("table",{"aria-label":"Restricted users",children:[o("thead",{children:o("tr",{children:[o("th",{class:"main",children:"User"}),o("th",{class:"number",children:["Score",o("small",{children:$e(e.periods[0]??"")})]}),o(ft,{})]})}),o("tbody",{children:i.nodes.map(s=>o("tr",{children:[o("td",{class:"main",children:[o(ga,{user:s.user}),o(Wr,{of:s,zone:e.timeZone})]}),o("td",{class:"number score",children:s.score===null?"None":x(s.score)}),o("td",{class:"action",children:o(In,{user:s.user,pinned:a,compact:!0})})]},s.user.id))})]}),o(E,{of:"this view",operations:[[pd,n]]})]})}function He(e){return e===null?"null":Array.isArray(e)?"array":typeof e}function Tn(e){return He(e)==="object"}function Cb(e){return Array.isArray(e)&&e.length>0&&e.every(t=>"message"in t)}function Ad(e,t){return e.length<124?e:t}var Kp="graphql-transport-ws";var Ke=(e=>(e[e.InternalServerError=4500]="InternalServerError",e[e.InternalClientError=4005]="InternalClientError",e[e.BadRequest=4400]="BadRequest",e[e.BadResponse=4004]="BadResponse",e[e.Unauthorized=4401]="Unauthorized",e[e.Forbidden=4403]="Forbidden",e[e.SubprotocolNotAcceptable=4406]="SubprotocolNotAcceptable",e[e.ConnectionInitialisationTimeout=4408]="ConnectionInitialisationTimeout",e[e.ConnectionAcknowledgementTimeout=4504]="ConnectionAcknowledgementTimeout",e[e.SubscriberAlreadyExists=4409]="SubscriberAlreadyExists",e[e.TooManyInitialisationRequests=4429]="TooManyInitialisationRequests",e))(Ke||{}),Xe=(e=>(e.ConnectionInit="connection_init",e.ConnectionAck="connection_ack",e.Ping="ping",e.Pong="pong",e.Subscribe="subscribe",e.Next="next",e.Error="error",e.Complete="complete",e))(Xe||{});function Xp(e){if(!Tn(e))throw new Error(`Message is expected to be an object, but got ${He(e)}`);if(!e.type)throw new Error("Message is missing the 'type' property");if(typeof e.type!="string")throw new Error(`Message is expects the 'type' property to be a string, but got ${He(e.type)}`);switch(e.type){case"connection_init":case"connection_ack":case"ping":case"pong":{if(e.payload!=null&&!Tn(e.payload))throw new Error(`"${e.type}" message expects the 'payload' property to be an object or nullish or missing, but got "${e.payload}"`);break}case"subscribe":{if(typeof e.id!="string")throw new Error(`"${e.type}" message expects the 'id' property to be a string, but got ${He(e.id)}`);if(!e.id)throw new Error(`"${e.type}" message requires a non-empty 'id' property`);if(!Tn(e.payload))throw new Error(`"${e.type}" message expects the 'payload' property to be an object, but got ${He(e.payload)}`);if(typeof e.payload.query!="string")throw new Error(`"${e.type}" message payload expects the 'query' property to be a string, but got ${He(e.payload.query)}`);if(e.payload.variables!=null&&!Tn(e.payload.variables))throw new Error(`"${e.type}" message payload expects the 'variables' property to be a an object or nullish or missing, but got ${He(e.payload.variables)}`);if(e.payload.operationName!=null&&He(e.payload.operationName)!=="string")throw new Error(`"${e.type}" message payload expects the 'operationName' property to be a string or nullish or missing, but got ${He(e.payload.operationName)}`);if(e.payload.extensions!=null&&!Tn(e.payload.extensions))throw new Error(`"${e.type}" message payload expects the 'extensions' property to be a an object or nullish or missing, but got ${He(e.payload.extensions)}`);break}case"next":{if(typeof e.id!="string")throw new Error(`"${e.type}" message expects the 'id' property to be a string, but got ${He(e.id)}`);if(!e.id)throw new Error(`"${e.type}" message requires a non-empty 'id' property`);if(!Tn(e.payload))throw new Error(`"${e.type}" message expects the 'payload' property to be an object, but got ${He(e.payload)}`);break}case"error":{if(typeof e.id!="string")throw new Error(`"${e.type}" message expects the 'id' property to be a string, but got ${He(e.id)}`);if(!e.id)throw new Error(`"${e.type}" message requires a non-empty 'id' property`);if(!Cb(e.payload))throw new Error(`"${e.type}" message expects the 'payload' property to be an array of GraphQL errors, but got ${JSON.stringify(e.payload)}`);break}case"complete":{if(typeof e.id!="string")throw new Error(`"${e.type}" message expects the 'id' property to be a string, but got ${He(e.id)}`);if(!e.id)throw new Error(`"${e.type}" message requires a non-empty 'id' property`);break}default:throw new Error(`Invalid message 'type' property "${e.type}"`)}return e}function eg(e,t){return Xp(typeof e=="string"?JSON.parse(e,t):e)}function Qr(e,t){return Xp(e),JSON.stringify(e,t)}function tg(e){let{url:t,connectionParams:n,lazy:r=!0,onNonLazyError:i=console.error,lazyCloseTimeout:a=0,keepAlive:s=0,disablePong:u,connectionAckWaitTimeout:d=0,retryAttempts:l=5,retryWait:c=async function(G){let P=Math.pow(2,G);await new Promise(R=>setTimeout(R,P*1e3+Math.floor(Math.random()*2700+300)))},shouldRetry:p=Md,on:f,webSocketImpl:m,generateID:g=function(){return"xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx".replace(/[xy]/g,G=>{let P=Math.random()*16|0;return(G=="x"?P:P&3|8).toString(16)})},jsonMessageReplacer:h,jsonMessageReviver:y}=e,b;if(m){if(!Fb(m))throw new Error("Invalid WebSocket implementation provided");b=m}else typeof WebSocket<"u"?b=WebSocket:typeof global<"u"?b=global.WebSocket||global.MozWebSocket:typeof window<"u"&&(b=window.WebSocket||window.MozWebSocket);if(!b)throw new Error("WebSocket implementation missing; on Node you can `import WebSocket from 'ws';` and pass `webSocketImpl: WebSocket` to `createClient`");let v=b,_=(()=>{let C=(()=>{let P={};return{on(R,ae){return P[R]=ae,()=>{delete P[R]}},emit(R){"id"in R&&P[R.id]?.(R)}}})(),G={connecting:f?.connecting?[f.connecting]:[],opened:f?.opened?[f.opened]:[],connected:f?.connected?[f.connected]:[],ping:f?.ping?[f.ping]:[],pong:f?.pong?[f.pong]:[],message:f?.message?[C.emit,f.message]:[C.emit],closed:f?.closed?[f.closed]:[],error:f?.error?[f.error]:[]};return{onMessage:C.on,on(P,R){let ae=G[P];return ae.push(R),()=>{let se=ae.indexOf(R);se>-1&&ae.splice(se,1)}},emit(P,...R){for(let ae of[...G[P]])ae(...R)}}})();function D(C){let G=[_.on("error",P=>{G.forEach(R=>R()),C(P)}),_.on("closed",P=>{G.forEach(R=>R()),C(P)})];return()=>G.forEach(P=>P())}let te,Se=0,et,K=!1,X=0,ge=!1;async function Dt(){clearTimeout(et);let[C,G]=await(te??(te=new Promise((ae,se)=>(async()=>{if(K){if(await c(X),!Se)return te=void 0,se({code:1e3,reason:"All Subscriptions Gone"});X++}_.emit("connecting",K);let L=new v(typeof t=="function"?await t():t,Kp),Bt,rr;function jo(){isFinite(s)&&s>0&&(clearTimeout(rr),rr=setTimeout(()=>{L.readyState===v.OPEN&&(L.send(Qr({type:Xe.Ping})),_.emit("ping",!1,void 0))},s))}D(xe=>{te=void 0,clearTimeout(Bt),clearTimeout(rr),se(xe),xe instanceof Ia&&(L.close(4499,"Terminated"),L.onerror=null,L.onclose=null)}),L.onerror=xe=>_.emit("error",xe),L.onclose=xe=>_.emit("closed",xe),L.onopen=async()=>{try{_.emit("opened",L);let xe=typeof n=="function"?await n():n;if(L.readyState!==v.OPEN)return;L.send(Qr(xe?{type:Xe.ConnectionInit,payload:xe}:{type:Xe.ConnectionInit},h)),isFinite(d)&&d>0&&(Bt=setTimeout(()=>{L.close(Ke.ConnectionAcknowledgementTimeout,"Connection acknowledgement timeout")},d)),jo()}catch(xe){_.emit("error",xe),L.close(Ke.InternalClientError,Ad(xe instanceof Error?xe.message:String(xe),"Internal client error"))}};let or=!1;L.onmessage=({data:xe})=>{try{let we=eg(xe,y);if(_.emit("message",we),we.type==="ping"||we.type==="pong"){_.emit(we.type,!0,we.payload),we.type==="pong"?jo():u||(L.send(Qr(we.payload?{type:Xe.Pong,payload:we.payload}:{type:Xe.Pong},h)),_.emit("pong",!1,we.payload));return}if(or)return;if(we.type!==Xe.ConnectionAck)throw new Error(`First message cannot be of type ${we.type}`);clearTimeout(Bt),or=!0,_.emit("connected",L,we.payload,K),K=!1,X=0;let Zd=new Promise((Lv,gh)=>D(gh));Zd.catch(()=>{}),ae([L,Zd])}catch(we){L.onmessage=null,_.emit("error",we),L.close(Ke.BadResponse,Ad(we instanceof Error?we.message:String(we),"Bad response"))}}})())));C.readyState===v.CLOSING&&await G;let P=()=>{},R=new Promise(ae=>P=ae);return[C,P,new Promise((ae,se)=>{let L=D(se);C.readyState!==v.OPEN&&G.catch(se),R.then(()=>{if(L(),!Se){let Bt=()=>C.close(1e3,"Normal Closure");isFinite(a)&&a>0?(clearTimeout(et),et=setTimeout(()=>{!Se&&C.readyState===v.OPEN&&Bt()},a)):Bt()}ae()})})]}function tt(C){if(Md(C)&&($b(C.code)||[Ke.InternalServerError,Ke.InternalClientError,Ke.BadRequest,Ke.BadResponse,Ke.Unauthorized,Ke.SubprotocolNotAcceptable,Ke.SubscriberAlreadyExists,Ke.TooManyInitialisationRequests].includes(C.code)))throw C;if(ge)return!1;if(Md(C)&&C.code===1e3)return Se>0;if(!l||X>=l||!p(C))throw C;return K=!0}r||(async()=>{for(Se++;;)try{let[,,C]=await Dt();await C}catch(C){try{if(!tt(C))return}catch(G){return i?.(G)}}})();function Ce(C,G){let P=g(C),R=!1,ae=!1,se=()=>{Se--,R=!0};return(async()=>{for(Se++;;)try{let[L,Bt,rr]=await Dt();if(R)return rr.catch(()=>{}),Bt();let jo=_.onMessage(P,or=>{if(!R)switch(or.type){case Xe.Next:{G.next(or.payload);return}case Xe.Error:{ae=!0,R=!0,G.error(or.payload),se();return}case Xe.Complete:{R=!0,se();return}}});L.send(Qr({id:P,type:Xe.Subscribe,payload:C},h)),se=()=>{!R&&L.readyState===v.OPEN&&L.send(Qr({id:P,type:Xe.Complete},h)),Se--,R=!0,Bt()},await rr.finally(jo);return}catch(L){if(!tt(L))return}})().then(()=>{ae||G.complete()}).catch(L=>{G.error(L)}),()=>{R||se()}}return{on:_.on,subscribe:Ce,iterate(C){let G=[],P={done:!1,error:null,resolve:()=>{}},R=Ce(C,{next(se){G.push(se),P.resolve()},error(se){P.done=!0,P.error=se,P.resolve()},complete(){P.done=!0,P.resolve()}}),ae=(async function*(){for(;;){for(G.length||await new Promise(L=>P.resolve=L);G.length;)yield G.shift();if(P.error)throw P.error;if(P.done)return}})();return ae.throw=async se=>(P.done||(P.done=!0,P.error=se,P.resolve()),R(),{done:!0,value:void 0}),ae.return=async()=>(R(),{done:!0,value:void 0}),ae},async dispose(){if(ge=!0,clearTimeout(et),te){let[C]=await te;C.close(1e3,"Normal Closure")}},terminate(){te&&_.emit("closed",new Ia)}}}var Ia=class extends Error{name="TerminatedCloseEvent";message="4499: Terminated";code=4499;reason="Terminated";wasClean=!1};function Md(e){return Tn(e)&&"code"in e&&"reason"in e}function $b(e){return[1e3,1001,1006,1005,1012,1013,1014].includes(e)?!1:e>=1e3&&e<=1999}function Fb(e){return typeof e=="function"&&"constructor"in e&&"CLOSED"in e&&"CLOSING"in e&&"CONNECTING"in e&&"OPEN"in e}var Ab=2e3;function Ta(e,t){let[n,r]=Q(0),[i,a]=Q(!1),[s,u]=Q(0);return xt(()=>{let d=!0,l=()=>{d&&(a(!1),setTimeout(()=>d&&u(s+1),Ab))},p=tg({url:`${location.origin.replace(/^http/,"ws")}/graphql?console`,connectionParams:ur,retryAttempts:0}).subscribe({query:e.toString(),variables:t},{next({data:f}){a(!!f),r(m=>m+1)},error:l,complete:l});return()=>{d=!1,a(!1),p()}},[JSON.stringify(t),s,We.value]),{changes:n,live:i&&!We.value}}function Da({rank:e}){return o("td",{class:"rank",children:o("span",{class:e<=3?`medal medal-${e}`:"medal",children:x(e)})})}function xa({at:e,zone:t}){return o("td",{class:"reached muted",children:bn(e,t,{dateStyle:"medium",timeStyle:"medium"})})}function ng({row:{rank:e,rankYesterday:t}}){if(t===null)return null;let n=x(Math.abs(t-e)),[r,i,a]=e===t?["same","\u2013","Unchanged"]:e<t?["up",`\u25B2${n}`,`Up ${n}`]:["down",`\u25BC${n}`,`Down ${n}`],s=`${a} since yesterday`;return o("span",{class:`arrow ${r}`,role:"img","aria-label":s,title:s,children:i})}function rg({row:{tier:e,nextTier:t},tiers:n}){if(e===null||t===null||t===e)return null;let r=n.indexOf(t)>n.indexOf(e);return o("span",{class:`badge move ${r?"good":"bad"}`,children:[r?"Up":"Down"," to ",o("bdi",{children:t})]})}function er({shown:e,label:t,rows:n,isCohort:r=!1}){let{board:i,place:a,pinned:s}=e,{moderation:u}=V(),d=Ob(),l=n.some(f=>f.segments.length>0),c=n.some(f=>f.rankYesterday!==null),p=!r&&n.some(f=>f.tier!==null);return o("table",{"aria-label":t,children:[o("thead",{children:o("tr",{children:[o("th",{class:"rank",children:"Rank"}),c&&o("th",{class:"movement",children:o("span",{class:"unseen",children:"Since yesterday"})}),o("th",{class:"main",children:"User"}),p&&o("th",{class:"wide-only",children:"Tier"}),l&&o("th",{class:"wide-only",children:"Segments"}),o("th",{class:"number",children:"Score"}),o("th",{class:"reached",children:["Reached (",Ee(i.timeZone),")"]}),u&&o(ft,{})]})}),o("tbody",{ref:d,children:n.map(f=>o("tr",{"data-score":f.score,"aria-current":f.user.id===a.around,children:[o(Da,{rank:f.rank}),c&&o("td",{class:"movement",children:o(ng,{row:f})}),o("td",{class:"main",children:o("div",{class:"heading",children:[o(ga,{user:f.user}),o(rg,{row:f,tiers:i.league?.tiers??[]})]})}),p&&o("td",{class:"wide-only",children:o("bdi",{class:"capped",children:f.tier})}),l&&o("td",{class:"wide-only segments",children:f.segments.map(m=>o("a",{href:$({...a,segment:m,offset:null}),children:o("bdi",{children:k(m)})},m))}),o("td",{class:"number score",children:[o("div",{children:x(f.score)}),i.tiebreakers.map(({name:m},g)=>o("small",{children:[o("bdi",{children:m})," ",x(f.tiebreakers[g]??0)]},m))]}),o(xa,{at:f.reachedAt,zone:i.timeZone}),u&&o("td",{class:"action",children:o(In,{user:f.user,pinned:s,compact:!0})})]},f.user.id))})]})}var Mb=matchMedia("(prefers-reduced-motion: reduce)");function Ob(){let e=q(null),t=q(new WeakMap);return gt(()=>{for(let[n,r]of[...e.current?.rows??[]].entries()){let i=t.current.get(r);t.current.set(r,{index:n,score:r.dataset.score}),!(!i||Mb.matches)&&(i.index!==n&&r.animate({translate:[`0 ${(i.index-n)*100}%`,"0 0"]},{duration:350,easing:"ease-out"}),i.score!==r.dataset.score&&r.animate({backgroundColor:"var(--flash)",offset:0},1200))}}),e}var pt=50,tr=4,og={ranking:"Ranking",teams:"Teams",cohorts:"Cohorts",results:"Final results"};function ka(e,t,n,r){let i={ranking:!0,teams:!n&&e.teamPrefix!==null,cohorts:!n&&e.league!==null&&t===e.periods[0],results:!n&&r};return Object.keys(i).filter(a=>i[a])}function Pa(e,t){return e.find(n=>n===t.show)??"ranking"}function ig(e,t){let{around:n=null}=t,r=(i,a)=>e===i&&!n?a:0;return{offset:nt(t),entries:r("ranking",pt),teams:r("teams",pt),cohorts:r("cohorts",tr),aroundUser:e==="ranking"?n:null,cohortOf:e==="cohorts"?n:null,team:e==="teams"?n:null}}function qr({shown:{pinned:e,place:t,changes:n},userId:r,list:i}){let{moderation:a=!1}=V(),s=O(Tp,{...e,userId:r,moderation:a},{changes:n});if(!s.data)return o(N,{of:s});let u=s.data.user??{id:r};return o("div",{class:"empty stack",children:[o("p",{children:[S(u)," ",Eb(s.data,i,a)]}),o("div",{class:"actions",children:[a&&o(In,{user:u,pinned:e}),o("a",{class:"button",href:$({...t,around:null}),children:"Show everyone"})]})]})}function Eb({user:e,leaderboard:t},n,r){let{standings:i,restriction:a}=t??{};if(i?.entry)return`has rank ${x(i.entry.rank)} overall, but is not in ${n}.`;if(a?.hiding&&a.score!==null)return`is hidden, with a score of ${x(a.score)} here.`;let s=r?"has no entry here.":"has no entry here, or is hidden.";return e?.name?s:`${s} Users are found by their id, not their name.`}function ag(e){let t=e.place.around;return t?o(Lb,{shown:e,userId:t},t):o(Rb,{shown:e})}function Rb({shown:e}){let{place:t,pinned:n,changes:r}=e,i={...n,first:tr+1,offset:nt(t)},a=O(vd,i,{changes:r}),s=a.data?.leaderboard?.standings?.cohorts??[],u=a.data?.asked.offset??0;return o(T,{children:[o(N,{of:a}),o(Xn,{steps:[["First",u>0&&_e(t,0)],["Previous",u>0&&_e(t,u-tr)],["Next",s.length>tr&&_e(t,u+tr)]]}),a.data&&s.length===0&&o("p",{class:"empty",children:"There are no cohorts here."}),s.slice(0,tr).map((d,l)=>o(sg,{shown:e,name:`Cohort ${x(u+l+1)}`,cohort:d},d.id)),o(E,{of:"this view",operations:[[vd,i]]})]})}function Lb({shown:e,userId:t}){let n={...e.pinned,userId:t},r=O(Sd,n,{changes:e.changes}),i=r.data?.leaderboard?.standings?.cohort;return o(T,{children:[o(N,{of:r}),r.data&&!i&&o(qr,{shown:e,userId:t,list:"a cohort"}),i&&o(Xn,{steps:[["All cohorts",_e(e.place,0)]]}),i&&o(sg,{shown:e,name:`Cohort of ${k(t)}`,cohort:i}),o(E,{of:"this view",operations:[[Sd,n]]})]})}function sg({shown:e,name:t,cohort:n}){return o(T,{children:[o("h4",{children:[t," \xB7 ",o("bdi",{children:n.tier})," \xB7 ",j(n.entries.length,"entry","entries")]}),n.entries.length>0&&o(er,{shown:e,label:t,rows:n.entries,isCohort:!0})]})}function ug({list:e,...t}){let{place:n}=t,r=Je(a=>me({...n,offset:null,around:a.id("around")})),i=Je(async a=>{let s=a.number("row")??1,u=e==="ranking"?await Bb(t,s):{data:s-1};u.data===void 0?Yo(qo(`Could not find that rank. ${u.problem}`)):me(_e(n,u.data))});return o("div",{class:"finder",children:[o("form",{class:"fields row",onSubmit:r,children:[o(Z,{label:e==="teams"?"Team id":"Around user",name:"around",follows:n.around??""}),o("button",{type:"submit",children:"Find"})]}),e!=="cohorts"&&o("form",{class:"fields row",onSubmit:i,children:[o(re,{label:e==="ranking"?"From rank":"From position",name:"row",step:1,min:1,max:2147483647,required:!0}),o("button",{type:"submit",children:"Go"})]})]})}async function Bb({board:e,pinned:t,segment:n},r){let i=r-1,a=e.ties==="DENSE"?Number.POSITIVE_INFINITY:i;for(;i<a;){let s=Number.isFinite(a)?Math.floor((i+a)/2):i,{data:u,problem:d}=await U(ca,{...t,segment:n,offset:s});if(!u)return{problem:d};let{totalCount:l=0,entries:c}=u.leaderboard?.standings??{},p=c?.nodes[0];p&&p.rank<r?i=s+1:a=s,a=Math.min(a,l)}return{data:i}}var Ub={Upcoming:"These standings have not begun, and take no scores yet.",Open:"Nobody has scored here yet.",Ended:"Nobody scored here.",Final:"Nobody scored here."};function dg({state:e,...t}){let n=t.place.around;return n?o(Zb,{shown:t,userId:n},n):o(Vb,{shown:t,state:e})}function Vb({shown:e,state:t}){let{place:n,pinned:r,segment:i,changes:a}=e,s={...r,segment:i,first:pt,offset:nt(n)},u=O(yd,s,{changes:a}),d=u.data?.leaderboard?.standings,l=d?.entries.nodes??[];return o(T,{children:[o(N,{of:u}),d&&l.length===0&&o("p",{class:"empty",children:d.totalCount?`That is past the last of ${j(d.totalCount,"entry","entries")}.`:Ub[t]}),d&&o(nn,{place:n,offset:u.data?.asked.offset??0,size:pt,total:d.totalCount}),l.length>0&&o(er,{shown:e,label:"Ranking",rows:l}),o(E,{of:"this view",operations:[[yd,s]]})]})}function Zb({shown:e,userId:t}){let{place:n,pinned:r,segment:i,changes:a}=e,s={...r,segment:i,userId:t},u=O(bd,s,{changes:a}),d=u.data?.leaderboard?.standings,l=d?.around??[];return o(T,{children:[o(N,{of:u}),d&&l.length===0&&o(qr,{shown:e,userId:t,list:i?"this segment":"this list"}),d&&l[0]&&o(T,{children:[o(nn,{place:n,offset:l[0].position-1,count:l.length,size:pt,total:d.totalCount}),o(er,{shown:e,label:"Ranking",rows:l})]}),o(E,{of:"this view",operations:[[bd,s]]})]})}var Hb=4;function lg(e){let t=e.place.around;return o(T,{children:[o("p",{class:"muted",children:"Award prizes from these: all rows as they stood when the standings became final. A user who was hidden at that moment is not in them. One who was hidden or removed since leaves a gap, and nobody moves up."}),t?o(Wb,{shown:e,userId:t},t):o(cg,{shown:e,offset:nt(e.place)})]})}function Wb({shown:e,userId:t}){let n=O(Dp,{...e.pinned,userId:t}),r=n.data?.leaderboard?.standings;return o(T,{children:[o(N,{of:n}),r?.finalCount===null&&o(mg,{}),r?.finalCount!=null&&!r.result&&o(qr,{shown:e,userId:t,list:"the final results"}),r?.result&&o(cg,{shown:e,offset:Math.max(0,r.result.position-1-Hb)})]})}function cg({shown:e,offset:t}){let n={...e.pinned,first:pt,offset:t},r=O(wd,n),{results:i,finalCount:a}=r.data?.leaderboard?.standings??{};return o(T,{children:[o(N,{of:r}),r.data&&!i&&o(mg,{}),i?.length===0&&o("p",{class:"empty",children:["Nobody is in ",a?"these positions":"these results","."]}),o(nn,{place:e.place,offset:r.data?.asked.offset??0,size:pt,total:a??0}),i&&i.length>0&&o(er,{shown:e,label:"Final results",rows:i}),o(E,{of:"this view",operations:[[wd,n]]})]})}function mg(){return o("p",{class:"empty",children:"An unfinished import holds the results up."})}function fg({team:e}){return o(M,{label:"Save",document:Pp,variables:t=>({input:{id:e.id,name:t.ifEdited("name",t.text("name")),avatarUrl:t.ifEdited("avatarUrl",t.id("avatarUrl")||null)}}),done:({updateTeams:[t]},{input:n})=>{let r=S(t?.team??e);return n.name!==void 0||n.avatarUrl!==void 0?`Saved the profile of ${r}.`:B(`Nothing to change in ${r}.`)},children:[o("p",{class:"muted",children:"A team has one profile on all leaderboards."}),o(ie,{label:"Name",name:"name",defaultValue:e.name??"",autofocus:!0}),o(Z,{label:"Avatar URL",name:"avatarUrl",defaultValue:e.avatarUrl??""})]})}function pg(e){let t=e.place.around;return t?o(qb,{shown:e,teamId:t},t):o(Qb,{shown:e})}function Qb({shown:e}){let{board:t,place:n,pinned:r,changes:i}=e,a={...r,first:pt,offset:nt(n)},s=O(_d,a,{changes:i}),{teams:u,teamCount:d}=s.data?.leaderboard?.standings??{};return o(T,{children:[o(N,{of:s}),u?.length===0&&o("p",{class:"empty",children:d?`That is past the last of ${j(d,"team")}.`:`No team has a score here. A user's team is their segment that starts with \u201C${t.teamPrefix}\u201D.`}),o(nn,{place:n,offset:s.data?.asked.offset??0,size:pt,total:d??0}),u&&u.length>0&&o(gg,{shown:e,rows:u}),o(E,{of:"this view",operations:[[_d,a]]})]})}function qb({shown:e,teamId:t}){let n={...e.pinned,teamId:t},r=O(Id,n,{changes:e.changes}),i=r.data?.leaderboard?.standings?.team;return o(T,{children:[o(N,{of:r}),o(Xn,{steps:[["All teams",_e(e.place,0)]]}),r.data&&!i&&o("p",{class:"empty",children:["No team with the id ",k(t)," has a score here."]}),i&&o(gg,{shown:e,rows:[i]}),o(E,{of:"this view",operations:[[Id,n]]})]})}function gg({shown:{board:e,place:t},rows:n}){let{profiles:r}=V();return o("table",{"aria-label":"Teams",children:[o("thead",{children:o("tr",{children:[o("th",{class:"rank",children:"Rank"}),o("th",{class:"main",children:"Team"}),o("th",{class:"number",children:"Score"}),o("th",{class:"reached",children:["Reached (",Ee(e.timeZone),")"]}),r&&o(ft,{})]})}),o("tbody",{children:n.map(({rank:i,score:a,reachedAt:s,team:u})=>{let d=$({..._e(t,0),show:null,segment:u.id}),l=`Edit ${S(u)}`;return o("tr",{children:[o(Da,{rank:i}),o("td",{class:"main",children:o(tn,{id:u.id,name:u.name,imageUrl:u.avatarUrl,link:d})}),o("td",{class:"number score",children:o("div",{children:x(a)})}),o(xa,{at:s,zone:e.timeZone}),r&&o("td",{class:"action",children:o(W,{label:"Edit",class:"small","aria-label":l,title:l,children:o(fg,{team:u})})})]},u.id)})})]})}function hg({standingsId:e,shown:t,state:n}){let{board:r,place:i,pinned:a,segment:s}=t,u=ka(r,a.period,s,n==="Final"),d=Pa(u,i);function l(c){let p=c==="teams"==(d==="teams")?i.around:null;return $({...i,show:c,offset:null,around:p})}return o(T,{children:[u.length>1&&o("nav",{class:"tabs","aria-label":"Lists",children:u.map(c=>o("a",{href:l(c),"aria-current":c===d&&"page",children:og[c]},c))}),n==="Final"&&(d==="ranking"||d==="cohorts")&&o("p",{class:"warning",children:["Do not award prizes from this list, as hiding, showing or removing a user still moves the others. Use"," ",o("a",{href:$({...i,segment:null,show:"results",offset:null}),children:"the final results"}),"."]}),n==="Open"&&u.includes("cohorts")&&d!=="teams"&&o("p",{class:"muted",children:"The moves up and down are those that the places would lead to now."}),o(ug,{...t,list:d}),o("div",{id:"list",class:"stack",tabIndex:-1,children:[d==="ranking"&&o(dg,{...t,state:n},e),d==="teams"&&o(pg,{...t},e),d==="cohorts"&&o(ag,{...t},e),d==="results"&&o(lg,{...t},e)]})]})}var Go=new Map,Od=yg();function yg(){return crypto.getRandomValues(new BigUint64Array(2)).join("-")}function bg(e){return Go.get(JSON.stringify(e))??Od}function vg(e){Go.has(JSON.stringify(e))||(Go.set(JSON.stringify(e),Od),Od=yg())}function Sg(e){for(let[t,n]of Go)n===e&&Go.delete(t)}var Yb={ADD:"is added to the user's total",SET:"replaces the user's",BEST:"counts if it is the user's best"};function wg({board:e,pinned:t,segment:n,isLate:r}){let{moderation:i=!1}=V(),{period:a}=t,s=to(e.periods.map(_g)),u=f=>e.teamPrefix!==null&&f.startsWith(e.teamPrefix);function d(f){return{leaderboardId:e.id,userId:f.id("userId"),score:f.number("score")??0,tiebreakers:e.tiebreakers.length?f.all("tiebreaker").map(Number):void 0,segments:f.ids("segments"),at:f.instant("at",e.timeZone)??void 0,metadata:f.text("metadata")??void 0,joins:f.checked("joins")?n:null}}async function l(f){let{userId:m,segments:g,joins:h}=d(f);if(!h||g.length)return{data:[]};let{data:y,problem:b}=await U(xp,{...t,userId:m,moderation:i});return y?y.leaderboard?.restriction?.hiding?{problem:"A hidden user's segments do not show. Give them all under More, or clear the checkbox."}:{data:(y.leaderboard?.standings?.entry?.segments??y.leaderboard?.segments??[]).filter(_=>!(u(_)&&u(h)))}:{problem:b}}function c(f,m=[]){let{joins:g,segments:h,...y}=d(f),b=[...new Set([...m,...h,...g?[g]:[]])].sort(),v={...y,segments:b.length?b:void 0,idempotencyKey:bg(d(f))},_=pe(v.at,new Date().toISOString())?v.at:void 0;return{input:v,userId:v.userId,period:a,at:_}}let p=o(en,{label:"Made at",name:"at",zone:e.timeZone,required:r,hint:r?"The standings on screen are not open, so say when the score was made.":"Blank: now."});return o(M,{label:"Submit",document:kp,readFirst:l,variables:c,beforeSend:(f,m,g)=>(vg(d(g)),!0),done:({submitScore:f},{input:m})=>(Sg(m.idempotencyKey??""),Gb(e,a,m,f)),children:[o("p",{class:"muted",children:["The score ",Yb[e.operator]," in the ",s," standings",r&&", but skips any that are final, settled or expired","."]}),o(Z,{label:"User id",name:"userId",required:!0,autofocus:!0}),o("div",{class:"fields",children:[o(re,{label:"Score",name:"score",required:!0}),e.tiebreakers.map(({name:f})=>o(re,{label:f,name:"tiebreaker",required:!0},f))]}),r&&p,n&&o(Et,{label:`Put the entry in ${k(n)}, ${u(n)?"in place of any other team":"beside its other segments"}`,name:"joins",defaultChecked:!0}),o("details",{children:[o("summary",{children:"More"}),o("div",{class:"stack",children:[!r&&p,o(Ot,{label:"Segments",name:"segments",hint:"One on each line, in place of the entry's. Blank: an entry keeps its own, and a new one takes the user's."}),o(ie,{label:"Metadata",name:"metadata",hint:"Whoever can read the leaderboard can read it."})]})]})]})}function Gb(e,t,n,r){let{standings:i}=r.leaderboard,a=i?.entry,s=`${x(n.score)} for ${S(a?.user??{id:String(n.userId)})}`,u=r.replayed?`${s} had reached ${S(e)} already, and counts once.`:`Submitted ${s} to ${S(e)}.`;if(!i)return B(`${u} It skipped the ${_g(t)} standings of that time, which have expired.`);let d=`the ${_n(i,e.timeZone)}`,l=t===e.periods[0];if(i.results||l&&a&&!r.entry)return B(`${u} It skipped ${d}, which take no more scores, and counts in the other periods. Do not repeat it.`);if(!a)return B(`${u} They do not show in ${d}: they are hidden, or those standings are settled.`);let c=`rank ${x(a.rank)} overall, with ${x(a.score)}, in ${d}`,p=n.segments?` The entry is in ${to(a.segments.map(k))}.`:"";return l&&!r.changed&&!r.replayed?B(`${u} It did not change their score: still ${c}.${p}`):`${u} Now ${c}.${p}`}function _g(e){return e.toLowerCase().replace("_","-")}var Ig=320,Ed=190,jb=6.7,Rd=new Intl.NumberFormat("en",{notation:"compact",maximumSignificantDigits:3}).format;function Tg({points:e,marks:t}){let n=e.map(({score:g})=>g),r=Math.min(...n),i=Math.max(...n),a=e.at(-1)?.position??1,s=[...new Set([r,(r+i)/2,i])],u=new Set(s.map(Rd)).size===s.length?Rd:x,l={left:jb*Math.max(...s.map(g=>u(g).length))+10,right:Ig-12,top:20,bottom:Ed-36},c=g=>l.left+(l.right-l.left)*Math.log(g)/Math.log(a),p=g=>{let h=i===r?.5:(g-r)/(i-r);return l.bottom-(l.bottom-l.top)*h},f=e.map(({position:g,score:h})=>`${c(g)},${p(h)}`).join(" "),m=Array.from({length:String(a).length},(g,h)=>10**h);return o("svg",{class:"chart",viewBox:`0 0 ${Ig} ${Ed}`,role:"img",children:[o("title",{children:`Scores between ${x(r)} and ${x(i)}, by position`}),s.map(g=>o("g",{children:[o("line",{class:"grid",x1:l.left,x2:l.right,y1:p(g),y2:p(g)}),o("text",{x:l.left-7,y:p(g)+3.5,"text-anchor":"end",children:u(g)})]},g)),m.map(g=>o("text",{x:c(g),y:l.bottom+16,"text-anchor":"middle",children:Rd(g)},g)),o("text",{x:(l.left+l.right)/2,y:Ed-4,"text-anchor":"middle",children:"Position, on a logarithmic scale"}),o("polygon",{class:"area",points:`${l.left},${l.bottom} ${f} ${l.right},${l.bottom}`}),o("polyline",{class:"curve",points:f}),t.map(({label:g,point:h})=>h&&o("g",{transform:`translate(${c(h.position)})`,children:[o("line",{class:"mark",y1:l.top-4,y2:l.bottom}),o("circle",{cy:p(h.score),r:3.5}),o("text",{y:l.top-9,"text-anchor":"middle",children:g.replace("Top ","")})]},g))]})}var Ld=[1,10,50];function Bd(e,t){return Math.floor(t*e/100)}function zb(e){let t=(r,i)=>Array.from({length:r},(a,s)=>Math.round(i((s+1)/r))),n=[...t(10,r=>r*10),...t(30,r=>e**r),...t(20,r=>e*r),...Ld.map(r=>Bd(r,e))];return[...new Set(n)].filter(r=>r>=1&&r<=e).sort((r,i)=>r-i)}async function Dg({pinned:e,segment:t}){let n={...e,segment:t},r=await U(ca,n);if(!r.data)return{problem:r.problem};let i=r.data.leaderboard?.standings?.totalCount??0;if(i===0)return{data:{total:i,points:[]}};let a=zb(i).map(c=>`p${c}: entries(first: 1, offset: ${c-1}) { ...Point }`),s=new w(`
query Spread($id: ID!, $period: Period, $at: DateTime, $segment: ID) {
  leaderboard(id: $id) {
    standings(period: $period, at: $at, segment: $segment) {
      ${a.join(`
      `)}
    }
  }
}
fragment Point on EntryConnection { nodes { position score } }`),{data:u,problem:d}=await U(s,n),l=Object.values(u?.leaderboard?.standings??{}).flatMap(({nodes:c})=>c);return{data:u&&{total:i,points:l,document:s},problem:d}}function xg(e){let{place:t,pinned:n,segment:r}=e,i=an("",()=>Dg(e)),{total:a=0,points:s=[],document:u}=i.data??{},d=Ld.map(c=>({label:`Top ${c}%`,point:s.find(({position:p})=>p===Bd(c,a))})),l=[{label:"Best",point:s[0]},...d,{label:"Worst",point:s.at(-1)}];return o("section",{class:"card","aria-labelledby":"spread",children:[o("div",{class:"heading",children:[o("h3",{id:"spread",children:"Spread of scores"}),i.data&&o("span",{class:"muted",children:j(a,"entry","entries")})]}),o(N,{of:i}),s.length>1&&o(Tg,{points:s,marks:d}),s.length>0&&o("table",{class:"figures","aria-label":"Cut-offs",children:[o("thead",{children:o("tr",{children:[o("th",{children:"Cut-off"}),o("th",{class:"number",children:"Position"}),o("th",{class:"number",children:"Score"})]})}),o("tbody",{children:l.map(({label:c,point:p})=>o("tr",{children:[o("th",{scope:"row",children:p?o("a",{href:$(_e({...t,show:null},p.position-1)),onClick:Jb,children:c}):c}),o("td",{class:"number muted",children:p?x(p.position):"Too few entries"}),o("td",{class:"number score",children:p&&x(p.score)})]},c))})]}),u&&o(E,{of:"this chart",operations:[[u,{...n,segment:r}]]})]})}function Jb(){let e=document.getElementById("list");e?.focus({preventScroll:!0}),Pd(e)}function kg({board:e,place:t,period:n,standings:r,state:i}){let a=f=>({...t,offset:null,...f}),s=r&&Wp(r,e.timeZone),u=ra(s,e.timeZone).slice(0,10),d=Je(f=>{let m=f.text("day"),g=ia(e.dayStartsAtHour),h=m&&m!==u?oa(`${m}T${g}`,e.timeZone):t.at,y=f.id("segment");me(a({at:h,segment:y,...y&&t.show==="teams"&&{show:null,around:null}}))}),l=r?.endsAt,c=s&&!(e.startsAt&&pe(s,e.startsAt)),p=l&&(i==="Ended"||i==="Final")&&!pe(e.endsAt,l);return o("form",{class:"fields row",onSubmit:d,children:[o(aa,{label:"Period",options:Kn(e.periods),value:n,onPick:f=>me(a({period:f,at:null}))}),n!=="ALL_TIME"&&o(ie,{label:`${n==="ROLLING"?"Last day":"Day"} (${Ee(e.timeZone)})`,name:"day",type:"date",max:"9999-12-30",follows:u}),o(Z,{label:"Segment",name:"segment",placeholder:"All",follows:t.segment??""}),o("button",{type:"submit",children:"Show"}),n!=="ALL_TIME"&&o(kd,{label:"Earlier and later standings",steps:[["Earlier",c?a({at:ze(s,-1)}):void 0],["Later",p?a({at:l}):void 0],["Latest",!!t.at&&a({at:null})]]})]})}function Pg({board:e,place:t}){let{scores:n}=V(),r=q(null),i=e.periods.find(v=>v===t.period)??e.periods[0]??"ALL_TIME",a={id:e.id,period:i,segment:t.segment??null},s={...a,...ig(Pa(ka(e,i,a.segment,!1),t),t)},{changes:u,live:d}=Ta(gd,s),l={...a,at:t.at??null},c=O(hd,l,{changes:u}),{leaderboard:p,now:f,asked:m}=c.data??{},g=p?.standings??void 0,h=g&&f?Sa(e,g,f):void 0,y=m?.segment?String(m.segment):null,b=g&&{board:e,place:t,pinned:wn(e.id,g),segment:y,changes:u};return o("div",{class:"columns",children:[o("section",{class:"card",children:[o(kg,{board:e,place:t,period:i,standings:g,state:h}),o(N,{of:c}),c.data&&!g&&o("p",{class:"empty",children:["There are no such standings: they have expired, or lie outside the leaderboard's dates."," ",o("a",{href:$({page:"standings",id:e.id,period:i}),children:"Show the latest"})]}),b&&h&&o(T,{children:[o("div",{class:"summary",children:[o("div",{class:"heading start",children:[o("h3",{children:[_n(g,e.timeZone),y&&o("bdi",{children:[" in ",k(y)]})]}),o(Vr,{state:h}),h==="Open"&&o(ya,{when:d}),n&&(h==="Open"||h==="Ended")&&o(W,{label:"Submit a score",class:"primary end",title:`Score on ${S(e)}`,children:o(wg,{board:e,pinned:b.pinned,segment:y,isLate:h!=="Open"})})]}),o("p",{class:"muted",children:Kb(e,g,h)})]}),o("button",{type:"button",class:"small stacked-only",onClick:()=>r.current?.scrollIntoView(),children:"Skip to the spread of scores"}),o(hg,{standingsId:g.id,shown:b,state:h})]})]}),o("div",{ref:r,class:"stack",children:[b&&o(xg,{...b},g.id),o("section",{class:"card",children:o(E,{of:"picking and following these standings",operations:[[hd,l],[gd,s]]})})]})]})}function Kb(e,{startsAt:t,endsAt:n,finalAt:r},i){let a=e.timeZone,u=[["From",e.startsAt&&pe(t,e.startsAt)?e.startsAt:t],["Until",n&&pe(e.endsAt,n)?e.endsAt:n],[i==="Final"?"Final since":"Final from",r]].flatMap(([d,l])=>l?`${d} ${bn(l,a)}`:[]);return u.length?`${u.join(" \xB7 ")} (${Ee(a)})`:""}function Na({board:e}){return o(W,{label:"Delete\u2026",title:`Delete ${S(e)}?`,children:o(Xb,{board:e})})}function Xb({board:e}){return o(M,{label:"Delete for good",danger:!0,document:vp,repeatTakes:"a leaderboard created under this id since",variables:()=>({id:e.id}),done:({deleteLeaderboard:{deletedId:t}})=>(me({page:"leaderboards"},{replace:!0}),t?`Deleted ${S(e)}.`:B(`${S(e)} is gone already.`)),children:[o("p",{children:"These go, and cannot be brought back. Profiles stay."}),o("ul",{children:[e.periods?.map(t=>o(ev,{id:e.id,period:t},t)),!e.periods&&o("li",{children:"All its standings"}),o("li",{children:["Its settings, final results, bans and hidings",e.league&&", and every user's tier"]})]})]})}function ev({id:e,period:t}){let n=O(yp,{id:e,period:t}).data?.leaderboard?.standings,r=n?j(n.totalCount,"entry","entries"):"all entries";return o("li",{children:[$e(t),": ",r,t!=="ALL_TIME"&&" in the latest standings, and all earlier standings"]})}async function Ca(e){let{data:t,problem:n="The leaderboard has expired or was deleted."}=await U(Sn,{id:e});return t?.leaderboard?{data:{board:t.leaderboard,now:t.now}}:{problem:n}}function Yr(e,{expiresAt:t,timeZone:n}){return t?`${e} It will be deleted on ${oe(t,n)}.`:e}var Ud=3;function tv({board:e,now:t}){let n=Ud-(e.finalAfterSeconds??Ud);return ze(t,Math.max(0,n)*1e3)}function Ng(e){return o(W,{label:"End now\u2026",title:`End ${S(e.board)} now?`,children:o(nv,{...e})})}function nv({board:e,now:t}){let{retentionSeconds:n}=e;async function r(){let i=await Ca(e.id);return i.data?.board.status==="ENDED"?{problem:"It has ended already."}:i}return o(M,{label:"End it",danger:!0,document:ua,readFirst:r,variables:(i,a={board:e,now:t})=>({input:{id:e.id,endsAt:tv(a),deleteExpired:n===0}}),done:({updateLeaderboard:{leaderboard:i}})=>Yr(`Ended ${S(i)} as of ${oe(i.endsAt??t,e.timeZone)}.`,i),children:[o("p",{children:["It then takes only late scores and corrections. ",rv(e)]}),n!==null&&o("p",{class:"warning",children:["The whole leaderboard will be deleted ",n?`in ${Ze(n)}`:"at once",", with all its standings and results, as its retention is then over."]})]})}function rv({finalAfterSeconds:e}){return e===null?"A later end opens it again.":`Its standings become final ${e<Ud?"within seconds":`in ${Ze(e)}`}, and it cannot be opened again after that.`}var $a={ADD:"Is added to the total",SET:"Replaces the score",BEST:"Counts if it is the best"},Fa={FIRST_TO_REACH:"First to reach: 1, 2, 3, 4",SHARED:"Shared: 1, 2, 2, 4",DENSE:"Dense: 1, 2, 2, 3"},rn={RESTRICTED:"Users whose token lists it",SIGNED_IN:"Any signed-in user",PUBLIC:"Anyone"};function Cg(e,t,n){let r=a=>e.edited(a)?e.number(a):n?.[a]??null,i={min:r("min"),max:r("max"),perMinute:r("perMinute")};return{name:e.text("name"),startsAt:e.instant("startsAt",t),endsAt:e.instant("endsAt",t),finalAfterSeconds:e.seconds("finalAfterSeconds"),retentionSeconds:e.seconds("retentionSeconds"),visibility:e.choice("visibility"),cacheSeconds:e.number("cacheSeconds"),clientWrites:e.checked("clientWrites"),rankMovement:e.checked("rankMovement"),limits:Object.values(i).some(a=>a!==null)?i:null}}function $g(e){let t=e.id("timeZone"),n=e.all("tiebreakerOrder"),r=e.ids("tiers"),i=a=>e.number(a)??0;return{id:e.id("id"),operator:e.choice("operator"),order:e.choice("order"),ties:e.choice("ties"),tiebreakers:e.all("tiebreaker").map((a,s)=>({name:a.trim(),order:n[s]??"HIGHEST_FIRST"})).filter(({name:a})=>a),periods:[...new Set(e.all("period"))],timeZone:t,dayStartsAtHour:i("dayStartsAtHour"),weekStartsOn:e.choice("weekStartsOn"),seasonDays:e.number("seasonDays"),rollingDays:e.number("rollingDays"),teamPrefix:e.id("teamPrefix")||null,...Cg(e,t),league:r.length?{tiers:r,size:i("size"),promote:i("promote"),demote:i("demote")}:null}}function Fg(e,t){let{limits:n,...r}=Cg(e,t.timeZone,t.limits);return{id:t.id,...Object.fromEntries(Object.entries(r).filter(([i])=>e.edited(i))),limits:["min","max","perMinute"].some(i=>e.edited(i))?n:void 0}}function Ag({board:e}){let{league:t}=e,n=e.tiebreakers.map(({name:r,order:i})=>`${r} (${$e(i).toLowerCase()})`);return o(Ur,{rows:[["A new score",$a[e.operator]],["Order",$e(e.order)],["Ties",Fa[e.ties]],["Tiebreakers",n.join(", ")||"None"],["Periods",e.periods.map($e).join(", ")],["Time zone",e.timeZone],["Days start at",ia(e.dayStartsAtHour)],["Weeks start on",$e(e.weekStartsOn)],["A season lasts",e.seasonDays?`${e.seasonDays} days`:null],["A window holds",e.rollingDays?`${e.rollingDays} days`:null],["League",t?t.tiers.join(", "):"None"],["Cohorts",t&&`${t.size} seats, ${t.promote} promoted, ${t.demote} demoted`],["Team prefix",e.teamPrefix]]})}var Mg=["ALL_TIME","DAILY","WEEKLY","MONTHLY","SEASON","ROLLING"],Og=["HIGHEST_FIRST","LOWEST_FIRST"],ov=["MONDAY","TUESDAY","WEDNESDAY","THURSDAY","FRIDAY","SATURDAY","SUNDAY"];function Gr({board:e}){let[t,n]=Q("UTC"),[r,i]=Q([]);return o(T,{children:[o("div",{class:"fields",children:[!e&&o(Z,{label:"Id",name:"id",required:!0,hint:"What your code calls it. It cannot change."}),o(ie,{label:"Name",name:"name",defaultValue:e?.name??"",hint:"For display. Optional."})]}),o(iv,{board:e}),!e&&o(av,{}),!e&&o(sv,{chosen:r,onPeriods:i,onZone:n}),o(uv,{board:e,zone:e?.timeZone??t,hasSeasons:(e?.periods??r).includes("SEASON")}),o(dv,{board:e}),!e&&o(lv,{}),!e&&o(cv,{})]})}function iv({board:e}){return o("fieldset",{children:[o("legend",{children:"Readers"}),o("div",{class:"fields",children:[o(Rt,{label:"Visible to",name:"visibility",options:Object.entries(rn),initial:e?.visibility??"SIGNED_IN"}),o(re,{label:"Seconds in a cache",name:"cacheSeconds",step:1,min:1,max:3600,initial:e?.cacheSeconds,hint:"How long a CDN may keep what anyone can read. Blank: not at all."})]}),o(Et,{label:"Arrows: keep each entry's rank of yesterday",name:"rankMovement",defaultChecked:e?.rankMovement})]})}function av(){return o("fieldset",{children:[o("legend",{children:"Ranking"}),o("div",{class:"fields",children:[o(Rt,{label:"A new score",name:"operator",options:Object.entries($a)}),o(Rt,{label:"Order",name:"order",options:Kn(Og)}),o(Rt,{label:"Ties",name:"ties",options:Object.entries(Fa)})]}),o("details",{children:[o("summary",{children:"Tiebreakers, which separate equal scores"}),[1,2,3].map(e=>o("div",{class:"fields",children:[o(ie,{label:`Tiebreaker ${e}`,name:"tiebreaker"}),o(Rt,{label:`Order of tiebreaker ${e}`,name:"tiebreakerOrder",options:Kn(Og)})]},e))]})]})}function sv({chosen:e,onPeriods:t,onZone:n}){return o("fieldset",{onInput:({currentTarget:{form:r}})=>r&&t(new vn(r).all("period")),children:[o("legend",{children:"Periods"}),o("div",{class:"fields",children:[o(Rt,{label:"Main period",name:"period",options:Kn(Mg),hint:"Shown by default, and played by a league."}),o("fieldset",{class:"checks",children:[o("legend",{children:"Scores also count toward"}),Mg.map(r=>o(Et,{label:$e(r),name:"period",value:r},r))]})]}),o("div",{class:"fields",children:[e.includes("SEASON")&&o(re,{label:"Days in a season",name:"seasonDays",step:1,min:2,max:366,required:!0,initial:28}),e.includes("ROLLING")&&o(re,{label:"Days in a rolling window",name:"rollingDays",step:1,min:2,max:31,required:!0,initial:7,hint:"Today included. Each score is stored once for each of them."})]}),o("div",{class:"fields",children:[o(Z,{label:"Time zone",name:"timeZone",list:"zones",required:!0,defaultValue:"UTC",onInput:r=>n(r.currentTarget.value.trim())}),o("datalist",{id:"zones",children:Intl.supportedValuesOf("timeZone").map(r=>o("option",{value:r},r))}),o(re,{label:"Days start at hour",name:"dayStartsAtHour",step:1,min:0,max:23,initial:0}),o(Rt,{label:"Weeks start on",name:"weekStartsOn",options:Kn(ov)})]})]})}function uv({board:e,zone:t,hasSeasons:n}){let r=e&&e.status!=="UPCOMING",i=n?"Seasons are counted from this day.":"Blank: at once.",a=e?.finalAfterSeconds!=null;return o("fieldset",{children:[o("legend",{children:"Dates"}),o("div",{class:"fields",children:[o(en,{label:"Starts",name:"startsAt",zone:t,initial:e?.startsAt,disabled:r,required:n,hint:r?"Fixed, since it has begun.":i}),o(en,{label:"Ends",name:"endsAt",zone:t,initial:e?.endsAt,hint:"Blank: never."})]}),o("div",{class:"fields",children:[o(Ho,{label:"Final after",name:"finalAfterSeconds",initial:e?.finalAfterSeconds,disabled:a,hint:`How long ended standings take late scores and corrections. ${a?"Fixed, since it was set.":"Can be set once. Blank: never final."}`}),o(Ho,{label:"Retention",name:"retentionSeconds",initial:e?.retentionSeconds,hint:"How long ended standings are kept. This long after its end, the whole leaderboard is deleted. Blank: for good."})]})]})}function dv({board:e}){return o("fieldset",{children:[o("legend",{children:"Limits"}),o("div",{class:"fields",children:[o(re,{label:"Lowest score",name:"min",initial:e?.limits?.min}),o(re,{label:"Highest score",name:"max",initial:e?.limits?.max}),o(re,{label:"Scores a minute, per user",name:"perMinute",step:1,initial:e?.limits?.perMinute})]}),o(Et,{label:"Users may submit their own scores",name:"clientWrites",defaultChecked:e?.clientWrites})]})}function lv(){return o("fieldset",{children:[o("legend",{children:"Teams"}),o(Z,{label:"Team prefix",name:"teamPrefix",hint:"A user's team is their segment that starts with this, such as \u201Cguild:\u201D. Only where scores are added. Blank: no teams."})]})}function cv(){return o("fieldset",{children:[o("legend",{children:"League"}),o(Ot,{label:"Tiers",name:"tiers",hint:"One on each line, lowest first. Blank: no league."}),o("div",{class:"fields",children:[o(re,{label:"Seats in a cohort",name:"size",step:1,required:!0,initial:30}),o(re,{label:"Promoted",name:"promote",step:1,required:!0,initial:5}),o(re,{label:"Demoted",name:"demote",step:1,required:!0,initial:5})]})]})}function Eg(e,t,n){let{retentionSeconds:r=t.retentionSeconds,endsAt:i=t.endsAt}=e,a=i&&r!==null?ze(i,r*1e3):null;if(pe(a,n))return{warnings:["The whole leaderboard is deleted at once, as its end is then past its retention."],deletesAtOnce:!0};let s=[],d=r!==null&&r<(t.retentionSeconds??Number.POSITIVE_INFINITY)&&t.periods.some(c=>c!=="ALL_TIME");if(d){let c=oe(ze(n,-r*1e3),t.timeZone);s.push(`Standings that ended before ${c} are deleted at once, with their results. Each later one goes ${Ze(r)} after it ends.`)}a&&!pe(t.expiresAt,a)&&s.push(`The whole leaderboard will be deleted on ${oe(a,t.timeZone)}, with all its standings and results, as its retention is then over.`),e.endsAt&&pe(e.endsAt,n)&&s.push(`It ends as of ${oe(e.endsAt,t.timeZone)}. It takes no more scores, and standings that begin later are out of reach.`),e.finalAfterSeconds!=null&&t.finalAfterSeconds===null&&s.push(`Standings become final ${Ze(e.finalAfterSeconds)} after they end, and older ones at once. They then take no scores or corrections, and this setting can never change.`);let l=Object.keys(rn);return e.visibility&&l.indexOf(e.visibility)>l.indexOf(t.visibility)&&s.push(`${rn[e.visibility]} can then read its names, scores and metadata, past ones too.`),{warnings:s,deletesAtOnce:d}}function Rg({board:e}){let t=q(null),n=q(new Set).current,r=q(void 0);async function i(){let u=r.current;r.current=void 0,n.clear();let{data:d,problem:l}=await Ca(e.id);return{data:d&&{...d,accepted:u},problem:l}}function a(u){Up(`Change ${S(e)}?`,u.warnings,"Save anyway",()=>{r.current=u,t.current?.form?.requestSubmit()})}function s(){let u=[...n].map(d=>({field:d,value:d.value,checked:d.checked}));t.current?.form?.reset();for(let{field:d,...l}of u)Object.assign(d,l)}return o(M,{label:"Save",document:ua,readFirst:i,variables:(u,d)=>({input:{...Fg(u,d?.board??e),deleteExpired:d?.accepted?.deletesAtOnce}}),beforeSend:({input:u},d)=>{let l=Eg(u,d.board,d.now);return d.accepted||l.warnings.length===0?!0:(a(l),!1)},done:({updateLeaderboard:u},{input:d},{now:l})=>(s(),mv(d,u.leaderboard,l)),children:o("fieldset",{ref:t,class:"stack plain",onInput:u=>n.add(u.target),children:o(Gr,{board:e})})})}function mv({id:e,...t},n,r){let i=S(n);return pe(n.expiresAt,r)?`${i} is past its retention, and is deleted.`:Object.values(t).every(a=>a===void 0)?B(`Nothing to change in ${i}.`):Yr(`Saved the settings of ${i}.`,n)}function Lg({board:e,now:t}){let{management:n}=V();return o("div",{class:"columns even",children:[o("section",{class:"card",children:[o("h3",{children:n?"Change":"Changing these needs the API key"}),n?o(Rg,{board:e}):o("fieldset",{class:"stack plain",disabled:!0,children:o(Gr,{board:e})})]}),o("div",{class:"stack",children:[o("section",{class:"card",children:[o("h3",{children:"Fixed at creation"}),o(Ag,{board:e}),o(E,{of:"this view",operations:[[Sn,{id:e.id}]]})]}),n&&o("section",{class:"card",children:o("div",{class:"heading",children:[o("h3",{children:e.status==="OPEN"?"End or delete it":"Delete it"}),o("div",{class:"actions",children:[e.status==="OPEN"&&o(Ng,{board:e,now:t}),o(Na,{board:e})]})]})})]})]})}function Bg({id:e,place:t}){let{moderation:n,management:r}=V(),i=O(Sn,{id:e});if(!i.data)return o("div",{class:"stack",children:[o(N,{of:i}),i.code==="INTERNAL"&&r&&o(Na,{board:{id:e}})]});let{leaderboard:a,now:s}=i.data;if(!a)return o(gv,{id:e});let u=va(a,s),d=t.page==="restrictions"&&!n?"standings":t.page,l=(c,p)=>o("a",{href:$({page:c,id:e}),"aria-current":c===d&&"page",children:p});return o(T,{children:[o("div",{class:"page-head",children:[o("div",{class:"heading start",children:[o("h2",{class:"title",children:o("bdi",{children:a.name||k(e)})}),o(Vr,{state:u})]}),o("div",{class:"heading start",children:[o("p",{class:"muted",children:[o("bdi",{class:"id",children:k(e)})," ",pv(a,u)]}),o("p",{class:"terms",children:[o("span",{class:a.visibility==="PUBLIC"?"badge accent":"badge",children:fv(a)}),a.expiresAt&&o("span",{class:"badge warning",children:["Will be deleted on ",oe(a.expiresAt,a.timeZone)]})]})]}),o("nav",{class:"tabs","aria-label":"Leaderboard",children:[l("standings","Standings"),n&&l("restrictions","Restricted users"),l("settings","Settings")]}),o(N,{of:i})]}),d==="standings"&&o(Pg,{board:a,place:{...t,page:d}}),d==="restrictions"&&o(Jp,{board:a,place:t}),d==="settings"&&o(Lg,{board:a,now:s})]})}function fv({visibility:e,cacheSeconds:t}){let n=`Visible to ${rn[e].toLowerCase()}`;return e==="PUBLIC"?t?`${n}, and cached for ${Ze(t)}`:n:Qe.value?n:`${n}, but in open mode to anyone`}function pv(e,t){let n=(r,i)=>i?`${r} ${oe(i,e.timeZone)}. `:"";return t==="Upcoming"?n("Opens",e.startsAt)+n("Ends",e.endsAt):t==="Open"?n("Ends",e.endsAt):n("Ended",e.endsAt)+n(t==="Final"?"Final since":"Becomes final",Cd(e))}function gv({id:e}){return o("section",{class:"card narrow",children:[o("h2",{children:"No such leaderboard"}),o("p",{children:[o("bdi",{class:"bare-id",children:k(e)})," has expired, was deleted or was never created. It shows here as soon as it exists."]}),o("a",{href:$({page:"leaderboards"}),children:"All leaderboards"})]})}function Aa({isFirst:e=!1}){return V().management?o("section",{class:"card form",children:[o("h2",{class:"title",children:e?"Create your first leaderboard":"New leaderboard"}),o("p",{class:"muted",children:["Only the id is required. The name, the readers, the dates, the limits and the arrows can change later.",e&&" For sample data instead, start the server with --demo."]}),o(M,{label:"Create",document:bp,readFirst:t=>U(Sn,{id:t.id("id")}),variables:t=>({input:$g(t)}),done:({createLeaderboard:{leaderboard:t}},n,r)=>{me({page:"standings",id:t.id});let i=S(t);return r.leaderboard?B(`Nothing was created: ${i} exists already, with these settings.`):Yr(`Created ${i}.`,t)},children:o(Gr,{})})]}):o("p",{class:"card narrow",children:"Creating a leaderboard needs the API key."})}function Ug({place:e}){return V().moderation?o(yv,{place:{...e,page:"leaderboards"}}):o(hv,{})}function hv(){return o("form",{class:"card narrow",onSubmit:Je(e=>me({page:"standings",id:e.id("id")})),children:[o("h2",{children:"Open a leaderboard"}),o("p",{class:"muted",children:"Listing them needs the scope moderation, which this key lacks."}),o(Z,{label:"Leaderboard id",name:"id",required:!0}),o("button",{type:"submit",class:"primary",children:"Open"})]})}function yv({place:e}){let{management:t}=V(),n={prefix:sa(e.prefix??"")||null,after:e.after??null},r=O(cd,n),{leaderboards:i,now:a,asked:s}=r.data??{},u=i?.nodes.length===0,[d,l]=Q(!1),c=u&&!s?.prefix&&!s?.after&&r.code!=="INTERNAL";return d||c&&t?o("div",{onInput:()=>l(!0),children:o(Aa,{isFirst:!0})}):o("section",{class:"card",children:[o("div",{class:"heading",children:[o("h2",{class:"title",children:"Leaderboards"}),t&&o("a",{class:"button primary",href:$({page:"create"}),children:"New leaderboard"})]}),o(Z,{label:"Id starts with",type:"search",value:e.prefix??"",onInput:p=>me({page:"leaderboards",prefix:p.currentTarget.value},{replace:!0})}),o(N,{of:r}),r.code==="INTERNAL"&&n.prefix&&o("a",{href:$({page:"settings",id:n.prefix}),children:["Open ",k(n.prefix)]}),u&&o("p",{class:"empty",children:s?.prefix?"No id starts with that.":"There are no leaderboards here."}),o(ha,{place:e,pageInfo:i?.pageInfo}),i&&a&&!u&&o(bv,{boards:i.nodes,now:a,noCount:r.problem?"Unknown":"Expired"}),o(E,{of:"this view",operations:[[cd,n]]})]})}function bv({boards:e,now:t,noCount:n}){return o("table",{children:[o("thead",{children:o("tr",{children:[o("th",{class:"main",children:"Leaderboard"}),o("th",{class:"wide-only",children:"Periods"}),o("th",{class:"wide-only",children:"Visible to"}),o("th",{children:"State"}),o("th",{class:"number",children:"Entries"})]})}),o("tbody",{children:e.map(r=>o("tr",{children:[o("td",{class:"main",children:[o(Lt,{of:r,link:$({page:"standings",id:r.id})}),r.expiresAt&&o("small",{children:["Will be deleted on ",oe(r.expiresAt,r.timeZone)]})]}),o("td",{class:"wide-only muted",children:o("span",{class:"capped",children:r.periods.map($e).join(", ")})}),o("td",{class:"wide-only muted",children:o("span",{class:"capped",children:rn[r.visibility]})}),o("td",{children:o(Vr,{state:va(r,t)})}),o("td",{class:"number",children:r.standings?x(r.standings.totalCount):n})]},r.id))})]})}var Vg=1e3;function Zg({list:e}){return o(T,{children:[o(re,{label:"Capacity",name:"capacity",min:1,step:1,initial:e?.capacity,hint:`The most views kept for each user. Blank: ${j(Vg,"view")}.`}),o(Ho,{label:"Retention",name:"retentionSeconds",initial:e?.retentionSeconds,hint:"Older views disappear. Blank: they stay."}),o(re,{label:"Popular days",name:"popularDays",min:1,max:31,step:1,initial:e?.popularDays,hint:"Counts each item's viewers over this many days, from 1 to 31. Blank: nothing is counted."})]})}function Hg(e,t){return{input:{id:e,capacity:t.ifEdited("capacity",t.number("capacity")),retentionSeconds:t.ifEdited("retentionSeconds",t.seconds("retentionSeconds")),popularDays:t.ifEdited("popularDays",t.number("popularDays"))}}}function Wg(){async function e(t){let n=await U(md,{id:t.id("id")}),r=n.data?.historyList;return r?{problem:`The list ${k(r.id)} exists already. Edit it in its row.`}:n}return o(M,{label:"Create",document:da,readFirst:e,variables:t=>Hg(t.id("id"),t),done:({configureHistoryList:{list:t}})=>(me({page:"lists",id:t.id}),`Created the list ${k(t.id)}.`),children:[o(Z,{label:"Id",name:"id",required:!0,autofocus:!0,hint:"A list cannot be renamed or deleted."}),o(Zg,{})]})}function Qg({list:e}){async function t(){let{data:n,problem:r}=await U(md,{id:e.id});return{data:n?.historyList??void 0,problem:r??`There is no list ${k(e.id)}.`}}return o(M,{label:"Save",document:da,readFirst:t,variables:n=>Hg(e.id,n),beforeSend:({input:n},r)=>vv(n,r),done:({configureHistoryList:n},r,i)=>qg(i,n.list),children:o(Zg,{list:e})})}function qg(e,t){let n=`the list ${k(t.id)}`;return JSON.stringify(e)===JSON.stringify(t)?B(`Nothing to change in ${n}.`):`Saved the settings of ${n}.`}function vv(e,t){let n=Sv(e,t);return n.length===0?!0:(Br({title:`Change the list ${k(t.id)}?`,children:o(M,{label:"Save anyway",danger:!0,document:da,variables:()=>({input:e}),done:({configureHistoryList:r})=>qg(t,r.list),children:n.map(r=>o("p",{children:r},r))})}),!1)}function Sv(e,t){let{capacity:n=t.capacity,retentionSeconds:r,popularDays:i=t.popularDays}=e,a=n??Vg,s=[];return a<t.capacity&&s.push(`Every user loses all but their newest ${j(a,"view")}.`),r&&r<(t.retentionSeconds??Number.POSITIVE_INFINITY)&&s.push(`Every user loses their views that are older than ${Ze(r)}.`),t.popularDays&&i!==t.popularDays&&s.push("The counts of viewers so far are lost."),s}function Yg({list:{id:e,popularDays:t}}){return o("section",{class:"card","aria-labelledby":"popular",children:[o("h2",{id:"popular",children:["Popular in ",o("bdi",{children:k(e)})]}),t?o(wv,{id:e,days:t},t):o("p",{class:"empty",children:"This list does not count viewers. It starts to once it has popular days."})]})}function wv({id:e,days:t}){let n=O(fd,{id:e}),r=n.data?.historyList?.popular;return o(T,{children:[o("p",{class:"muted",children:["By viewers ",t===1?"today":`in the last ${t} days`,", in UTC. An item shows once it has three viewers and details, such as a title, unless it is hidden."]}),o(N,{of:n}),r?.length===0&&o("p",{class:"empty",children:"No item is popular yet."}),r&&r.length>0&&o("table",{"aria-labelledby":"popular",children:[o("thead",{children:o("tr",{children:[o("th",{class:"main",children:"Item"}),o("th",{class:"number",children:"Viewers"})]})}),o("tbody",{children:r.map(({itemId:i,viewers:a,item:s})=>o("tr",{children:[o("td",{class:"main",children:o(tn,{id:i,name:s.title,imageUrl:s.imageUrl})}),o("td",{class:"number score",children:x(a)})]},i))})]}),o(E,{of:"the popular items",operations:[[fd,{id:e}]]})]})}function Gg({id:e}){let{management:t}=V(),n=O(Wo,{}),r=n.data?.historyLists,i=r?.find(a=>a.id===e);return o("div",{class:"columns even",children:[o("section",{class:"card","aria-labelledby":"lists",children:[o("div",{class:"heading",children:[o("h2",{id:"lists",class:"title",children:"History lists"}),t&&o(W,{label:"New list",class:"primary",title:"New history list",children:o(Wg,{})})]}),o("p",{class:"muted",children:"Each user has one history in each list. Their views are on their own page, under Users."}),o(N,{of:n}),r&&o("table",{"aria-labelledby":"lists",children:[o("thead",{children:o("tr",{children:[o("th",{class:"main",children:"List"}),t&&o(ft,{})]})}),o("tbody",{children:r.map(a=>o(_v,{list:a,isChosen:a===i},a.id))})]}),o(E,{of:"the lists",operations:[[Wo,{}]]})]}),i&&o(Yg,{list:i},e),r&&!i&&o("p",{class:"empty",children:["There is no list ",k(e),"."]})]})}function _v({list:e,isChosen:t}){let{id:n,capacity:r,retentionSeconds:i,popularDays:a}=e,s=`Edit the list ${k(n)}`;return o("tr",{"aria-current":t,children:[o("td",{class:"main",children:[o(Lt,{of:e,link:$({page:"lists",id:n})}),o("p",{class:"muted",children:["Keeps ",j(r,"view")," for ",i?Ze(i):"good",".",a&&` Counts viewers over ${j(a,"day")}.`]})]}),V().management&&o("td",{class:"action",children:o(W,{label:"Edit",class:"small","aria-label":s,title:s,children:o(Qg,{list:e})})})]})}async function Iv(e,t){let{standings:n,earlier:r,restriction:i}=e,a=[];if((n?.entry||i)&&a.push({board:e,standings:n,score:n?.entry?.score??i?.score}),!r)return{data:a};let s=i?.hiding&&await U(Ap,{...wn(e.id,r),userId:t}),u=r.entry?.score??s?.data?.leaderboard?.restriction?.score;return u!=null&&a.push({board:e,standings:r,score:u}),{data:a,problem:s?.problem}}function Vd(e,t,n){return{userId:e,period:t,ids:n,recurs:t!=="ALL_TIME"}}async function jg(e,t,n){let r={findings:[],boards:[]},i=null,a;do{let s=await Tv({userId:e,withSegments:t,after:i});if(!s.data)return{problem:s.problem};r.findings.push(...s.data.findings),r.boards.push(...s.data.boards),a??=s.problem,i=s.data.next}while(i&&!n.aborted);return{data:r,problem:a}}async function Tv(e){let{userId:t}=e,n=await U(ma,e);if(!n.data?.leaderboards)return{problem:n.problem};let{nodes:r,pageInfo:i}=n.data.leaderboards,a=f=>r.filter(({periods:m})=>m.includes(f)).map(({id:m})=>m),s=[...new Set(r.flatMap(({periods:f})=>f))],u=await Promise.all(s.map(f=>U(fa,Vd(t,f,a(f))))),d=u.find(({data:f})=>!f);if(d)return{problem:d.problem};let l=u.flatMap(({data:f})=>f?.leaderboardsById??[]).filter(f=>f!==null),c=r.flatMap(({id:f})=>l.filter(m=>m.id===f)),p=await Promise.all(c.map(f=>Iv(f,t)));return{data:{findings:p.flatMap(({data:f})=>f??[]),boards:r.filter(({segments:f})=>f?.length),next:i.hasNextPage?i.endCursor:null},problem:[...u,...p,n].find(({problem:f})=>f)?.problem}}function zg({user:e,result:t}){let n=t.data?.findings??[],[r]=n,i=Vd(e.id,r?.standings?.period??"ALL_TIME",r?[r.board.id]:[]);return o("section",{class:"card","aria-labelledby":"entries",children:[o("h2",{id:"entries",children:"Entries"}),o("p",{class:"muted",children:"In each leaderboard's latest standings, and those just before. For older ones, open the leaderboard."}),o(N,{of:t}),t.data?.findings.length===0&&o("p",{class:"empty",children:"No recent entries, bans or hidings."}),n.length>0&&o("table",{"aria-labelledby":"entries",children:[o("thead",{children:o("tr",{children:[o("th",{class:"main",children:"Leaderboard"}),o("th",{class:"number",children:"Rank"}),o("th",{class:"number",children:"Score"}),o(ft,{})]})}),o("tbody",{children:n.map((a,s)=>o(Dv,{user:e,finding:a,isFirst:a.board.id!==n[s-1]?.board.id},a.standings?.id??s))})]}),o(E,{of:"the entries",operations:[[ma,{userId:e.id,after:null,withSegments:!1}],[fa,i]]})]})}function Dv({user:e,finding:t,isFirst:n}){let{board:r,standings:i,score:a}=t,{timeZone:s,restriction:u}=r,d=i?.entry,l=i?wn(r.id,i):{id:r.id};return o("tr",{children:[o("td",{class:"main",children:[o(Lt,{of:r,link:$({page:"standings",...l,around:e.id})}),i&&o("p",{class:"muted sentence",children:_n(i,s)}),u&&n&&o(Wr,{of:u,zone:s})]}),o("td",{class:"number",children:[d&&x(d.rank),d&&o("small",{children:["of ",x(i.totalCount)]})]}),o("td",{class:"number score",children:a==null?"None":x(a)}),o("td",{class:"action",children:o(In,{user:e,pinned:l,compact:!0})})]})}function nr({user:e,listId:t}){return`the list ${k(t)} of ${S(e)}`}function Jg(){return o(Et,{label:"Also ignore such views if another device syncs them later",name:"forGood",defaultChecked:!0})}function xv(e,t,{view:n,history:r}){let i=S({id:String(t.itemId),name:n?.item?.title}),a=nr(e);if(!n&&r.paused)return B(`${i} was not added to ${a}, as their history is paused.`);if(!n)return B(`${i} does not show in ${a}: the item is hidden, or the view is too old or was removed.`);let s=oe(n.viewedAt,Rr);if(t.viewedAt&&Date.parse(n.viewedAt)>Date.parse(t.viewedAt)){let u=t.metadata&&t.metadata===n.metadata?" It has the metadata that you gave.":"";return B(`${i} has a newer view in ${a}, which stays: ${s}.${u}`)}return`${i} is in ${a}, viewed ${s}.`}function Kg(e){return o(M,{label:"Add",document:Np,variables:t=>({input:{userId:e.user.id,listId:e.listId,itemId:t.id("itemId"),viewedAt:t.instant("viewedAt",Rr),metadata:t.text("metadata")}}),done:({recordView:t},{input:n})=>xv(e,n,t),children:[o(Z,{label:"Item id",name:"itemId",required:!0,autofocus:!0}),o(en,{label:"Viewed at",name:"viewedAt",zone:Rr,hint:"Blank: now."}),o(ie,{label:"Metadata",name:"metadata",hint:"Blank: an earlier view's stays."})]})}function Xg({item:e,...t}){return o(M,{label:"Remove",danger:!0,document:Cp,variables:n=>({input:{userId:t.user.id,listId:t.listId,itemIds:[e.id],forGood:n.checked("forGood")}}),done:({removeViews:n})=>n.removedCount?`Removed ${S(e)} from ${nr(t)}.`:B(`${S(e)} had gone from ${nr(t)} already.`),children:[o("p",{children:["This one view goes from ",nr(t),"."]}),o(Jg,{})]})}function eh({count:e,now:t,...n}){return o(M,{label:"Clear",danger:!0,document:$p,variables:r=>({input:{userId:n.user.id,listId:n.listId,until:ze(t,1),forGood:r.checked("forGood")}}),done:({clearHistory:r})=>r.removedCount?`Cleared ${nr(n)}: ${j(r.removedCount,"view")} went.`:B(`No view was left to clear in ${nr(n)}.`),children:[o("p",{children:["This deletes ",j(e,"view")," from ",nr(n),", and any views of hidden items. They cannot be brought back."]}),o(Jg,{})]})}function th({user:e,paused:t}){return o(M,{label:t?"Pause":"Resume",document:Fp,variables:()=>({input:{userId:e.id,paused:t}}),done:()=>`The history of ${S(e)} is ${t?"paused":"recording"}.`,children:o("p",{children:t?"No list records their views until you, or they, resume.":"Every list records their views again."})})}var nh=20;function rh({user:e,place:t}){let n=t.list??"default",r=O(Wo,{}).data?.historyLists??[],i=[...new Set([...r.map(({id:a})=>a),n])];return o("section",{class:"card","aria-labelledby":"history",children:[o("h2",{id:"history",children:"Recently viewed"}),i.length>1&&o(aa,{label:"List",options:i.map(a=>[a,a]),value:n,onPick:a=>me({...t,list:a,offset:null})}),o(kv,{user:e,listId:n,place:t},n)]})}function kv({user:e,listId:t,place:n}){let r={userId:e.id,listId:t},{changes:i,live:a}=Ta(Td,r),s={...r,first:nh,offset:nt(n)},u=O(Dd,s,{changes:i}),{history:d,now:l,asked:c}=u.data??{};return o(T,{children:[o(N,{of:u}),d&&l&&o(T,{children:[o("div",{class:"heading start",children:[o("span",{class:"muted",children:j(d.totalCount,"item")}),o(ya,{when:a}),d.paused&&o("span",{class:"badge warning",children:"Paused"}),o("div",{class:"actions end",children:[o(W,{label:"Add\u2026",class:"small",title:`Add a view for ${S(e)}`,children:o(Kg,{user:e,listId:t})}),o(W,{label:d.paused?"Resume\u2026":"Pause\u2026",class:"small",title:`${d.paused?"Resume":"Pause"} the history of ${S(e)}`,children:o(th,{user:e,paused:!d.paused})}),o(W,{label:"Clear\u2026",class:"small",title:`Clear the history of ${S(e)}?`,children:o(eh,{user:e,listId:t,count:d.totalCount,now:l})})]})]}),d.totalCount===0&&o("p",{class:"empty",children:[S(e)," has viewed nothing in this list."]}),o("ol",{class:"views","aria-labelledby":"history",children:d.views.nodes.map(({itemId:p,viewedAt:f,metadata:m,item:g})=>{let h={id:p,name:g?.title},y=`Remove ${S(h)}`;return o("li",{children:[o(tn,{...h,imageUrl:g?.imageUrl}),o("p",{class:"muted",children:[o("time",{dateTime:f,children:oe(f,Rr)}),m&&o("bdi",{class:"id",children:m})]}),o(W,{label:"\u2715",class:"small","aria-label":y,title:`${y}?`,children:o(Xg,{user:e,listId:t,item:h})})]},p)})}),o(nn,{place:n,offset:c?.offset??0,size:nh,total:d.totalCount})]}),o(E,{of:"the history",operations:[[Dd,s],[Td,r]]})]})}function oh({user:e}){let{readsProfiles:t}=V(),[n,r]=Q(e.attributes??[]);async function i(){let{data:s,problem:u}=await U(Lr,{id:e.id,askApplication:!0});return u||!s?.user?{problem:u}:{data:s.user}}function a(s,u=e){let{id:d,...l}=u,c={...s.edited("name")&&{name:s.text("name")},...s.edited("avatarUrl")&&{avatarUrl:s.id("avatarUrl")||null},...(s.edited("key")||s.edited("value"))&&{attributes:Pv(u,n,s)}},p=t&&Object.keys(c).length>0&&l;return{input:{userId:d,...p,...c}}}return o(M,{label:"Save",document:Ep,readFirst:i,variables:a,done:({updateProfile:s},{input:u})=>Object.keys(u).length>1?`Saved the profile of ${S(s.user)}.`:B(`Nothing to change in the profile of ${S(s.user)}.`),children:[t&&o("p",{class:"muted",children:"What you save takes the place of your application's profile, until you save a blank one."}),o(ie,{label:"Name",name:"name",defaultValue:e.name??"",autofocus:!0}),o(Z,{label:"Avatar URL",name:"avatarUrl",defaultValue:e.avatarUrl??""}),n.map(({key:s,value:u},d)=>o("div",{class:"fields",children:[o(Z,{label:`Attribute ${d+1}`,name:"key",defaultValue:s,hint:"Blank: it goes."}),/[\r\n]/.test(u)?o(Ot,{label:`Value ${d+1}`,name:"value",initial:[u]}):o(ie,{label:`Value ${d+1}`,name:"value",defaultValue:u})]},d)),o("button",{type:"button",class:"small",onClick:()=>r([...n,{key:"",value:""}]),children:"Add an attribute"})]})}function Pv(e,t,n){let r=[...e.attributes??[]];for(let[i,a]of t.entries()){let[s,u]=["key","value"].map(c=>n.edited(c,i)?n.all(c)[i]:void 0);if(s===void 0&&u===void 0)continue;let d=r.find(c=>c.key===a.key&&c.value===a.value)??r.find(c=>c.key===a.key)??r.find(c=>c.key===s),l={key:s??a.key,value:u??d?.value??a.value};r.splice(d?r.indexOf(d):r.length,1,...l.key?[l]:[])}return r}function ih({id:e,result:t}){let{profiles:n}=V(),r=t.data?.user;return o("section",{class:"card profile","aria-labelledby":"profile",children:[o("h2",{id:"profile",class:"unseen",children:"Profile"}),o(N,{of:t}),r&&o("div",{class:"heading",children:[o(tn,{id:e,name:r.name,imageUrl:r.avatarUrl}),n&&!t.problem&&o(W,{label:"Edit profile",title:`Edit ${S(r)}`,children:o(oh,{user:r})})]}),o(Ur,{rows:r?.attributes?.map(({key:i,value:a})=>[i,a])??[]}),o(E,{of:"the profile",operations:[[Lr,{id:e,askApplication:n}]]})]})}function ah({user:e,boards:t}){return o("section",{class:"card","aria-labelledby":"segments",children:[o("div",{class:"heading",children:[o("h2",{id:"segments",children:"Segments"}),o(W,{label:"Add segments\u2026",class:"small",title:`Add segments for ${S(e)}`,children:o(sh,{user:e})})]}),o("p",{class:"muted",children:["Their own, such as a country or a team, which each new entry takes. ",t.length===0&&"They have none."]}),t.length>0&&o("table",{"aria-labelledby":"segments",children:[o("thead",{children:o("tr",{children:[o("th",{class:"main",children:"Leaderboard"}),o("th",{children:"Segments"}),o(ft,{})]})}),o("tbody",{children:t.map(n=>o(Nv,{user:e,board:n},n.id))})]})]})}function Nv({user:e,board:t}){let n={page:"standings",id:t.id,around:e.id},r=`Edit the segments of ${S(e)} on ${S(t)}`;return o("tr",{children:[o("td",{class:"main",children:o(Lt,{of:t,link:$(n)})}),o("td",{class:"segments",children:t.segments?.map(i=>o("a",{href:$({...n,segment:i}),children:o("bdi",{children:k(i)})},i))}),o("td",{class:"action",children:o(W,{label:"Edit",class:"small","aria-label":r,title:r,children:o(sh,{user:e,board:t})})})]})}function sh({user:e,board:t}){let n=t?.segments??[],r=s=>t?.id??s.id("leaderboardId");async function i(s){let{data:u,problem:d}=await U(Mp,{userId:e.id,id:r(s)});return d||!u?.leaderboard?{problem:d??`There is no leaderboard ${k(r(s))}.`}:{data:u.leaderboard}}function a(s,u=t){let d=s.ifEdited("segments",s.ids("segments"))??n,l=(u?.segments??[]).filter(p=>d.includes(p)||!n.includes(p)),c=d.filter(p=>!n.includes(p));return{input:{leaderboardId:r(s),userId:e.id,segments:[...new Set([...l,...c])]}}}return o(M,{label:"Save",document:Op,readFirst:i,variables:a,done:({setSegments:{segments:s}},u,d)=>{let l=to(s.map(k))||"no segment",c=JSON.stringify(s)===JSON.stringify(d.segments),p=`${S(e)} ${c?"was already":"is now"} in ${l} on ${S(d)}.`;return c?B(p):p},children:[o("p",{children:"Their entries in standings that have not ended take these segments too, in place of any others."}),!t&&o(Z,{label:"Leaderboard id",name:"leaderboardId",required:!0,autofocus:!0}),o(Ot,{label:"Segments",name:"segments",initial:n,hint:"One on each line, and four at most."})]})}function uh({user:e}){let t=()=>({userId:e.id}),n=`nothing is stored about ${S(e)}. Check the id.`;return o("section",{class:"card","aria-labelledby":"data",children:o("div",{class:"heading",children:[o("h2",{id:"data",children:"All their data"}),o("div",{class:"actions",children:[o(W,{label:"Export\u2026",title:`Export ${S(e)}`,children:o(M,{label:"Download",document:Rp,variables:t,done:({exportUser:r})=>{if(Cv(r))return B(`There is no file, as ${n}`);let i=$v(e.id);return Fv(i,r),`Exported the data of ${S(e)} as ${i}.`},children:o("p",{children:"The file holds all that erasing would remove, with the reasons for any bans and hidings."})})}),o(W,{label:"Erase\u2026",title:`Erase ${S(e)}?`,children:o(M,{label:"Erase for good",danger:!0,document:Lp,repeatTakes:"all that was stored about them since",variables:t,done:({eraseUser:r})=>r.found?`Erased all data of ${S(e)}.`:B(`There was nothing to erase, as ${n}`),children:[o("p",{children:"These go, and cannot be brought back:"}),o("ul",{children:[o("li",{children:"Their profile"}),o("li",{children:"Their views in every list"}),o("li",{children:"Their entries in all standings of every leaderboard, and their rows in final results"}),o("li",{children:"Their segments, bans, hidings, seats and tiers"})]}),o("p",{class:"muted",children:"Close their account in your application first, or their token can store data again."})]})})]})]})})}function Cv(e){return JSON.parse(e.trimEnd().split(`
`).at(-1)??"").end.records===0}function $v(e){return`user-${e.replace(/[^\p{L}\p{M}\p{N}_@.+-]/gu,n=>Array.from(new TextEncoder().encode(n),r=>`%${r.toString(16).padStart(2,"0")}`).join(""))}.jsonl`}function Fv(e,t){let n=document.createElement("a");n.href=URL.createObjectURL(new Blob([t],{type:"application/jsonl"})),n.download=e,n.click(),setTimeout(()=>URL.revokeObjectURL(n.href),6e4)}function dh({place:e}){let{id:t}=e,n=o("form",{class:"fields row",onSubmit:Je(r=>me({page:"user",id:r.id("id")})),children:[o(Z,{label:"User id",name:"id",required:!0,follows:t??""}),o("button",{type:"submit",class:"primary",children:"Open"})]});return t?o(T,{children:[o("div",{class:"page-head user-finder",children:n}),o(Av,{id:t,place:e},t)]}):o("section",{class:"card narrow",children:[o("h2",{children:"Find a user"}),o("p",{class:"muted",children:"Users are found by the id that your application gives them. The sample data has u87."}),n]})}function Av({id:e,place:t}){let{moderation:n,scores:r=!1,histories:i,privacy:a,profiles:s}=V(),u=an(e,async c=>n?jg(e,r,c):{data:{findings:[],boards:[]}},{everyMs:3e4}),d=an(e,()=>U(Lr,{id:e,askApplication:s})),l={id:e,name:d.data?.user?.name};return o("div",{class:"columns even",children:[o("div",{class:"stack",children:[o(ih,{id:e,result:d}),n&&o(zg,{user:l,result:u}),n&&r&&u.data&&o(ah,{user:l,boards:u.data.boards}),a&&o(uh,{user:l})]}),i&&o(rh,{user:l,place:t})]})}function lh(){let e=Pl(),t=e.data?.rights,n=q(null),{page:r,id:i}=ht.value,a=["user","create","lists"].includes(r)?`${r} ${i}`:`leaderboard ${i}`,s=q(a);return xt(()=>{document.title=i?`${i} \xB7 ${r} \xB7 Topmost`:"Topmost",s.current!==a&&(n.current?.focus({preventScroll:!0}),scrollTo(0,0)),s.current=a},[r,i]),o(Xa.Provider,{value:t??{},children:[o(Cl,{}),o("main",{ref:n,tabIndex:-1,children:[o("p",{id:"outage",class:"error",role:"alert",children:We.value&&`Offline: ${We.value}. What shows may be out of date. This page catches up by itself.`}),!e.data&&o(N,{of:e}),e.data&&!t&&o(hp,{refused:e.data.keyGiven}),t&&o(Mv,{place:ht.value}),t&&o(Vp,{}),o(Hp,{})]})]})}function Mv({place:e}){return e.page==="user"?o(dh,{place:e}):e.page==="lists"?o(Gg,{id:e.id??"default"}):e.page==="create"?o(Aa,{}):e.page==="leaderboards"||!e.id?o(Ug,{place:e}):o(Bg,{id:e.id,place:e},e.id)}function ch(e){addEventListener("pagehide",e),addEventListener("pageshow",({persisted:t})=>t&&location.reload())}var Ov=()=>Object.keys(localStorage).filter(e=>e.startsWith("graphiql:"));function Ev(e,t){/:(headers|shouldPersistHeaders)$/.test(e)?localStorage.removeItem(e):/:(queries|favorites|tabState)$/.test(e)?localStorage.setItem(e,Rv(t)):localStorage.setItem(e,t)}function Rv(e){try{return JSON.stringify(JSON.parse(e,(t,n)=>["headers","hash"].includes(t)?void 0:n))}catch{return""}}function mh(){try{for(let e of Ov())Ev(e,localStorage.getItem(e)??"")}catch{}}function fh(){let e;addEventListener("focusin",({target:t})=>{t instanceof HTMLElement&&(e=t)}),new MutationObserver(t=>{if(!e||document.activeElement!==document.body)return;let n=e,r=t.findLast(({removedNodes:i})=>[...i].some(a=>a.contains(n)));if(r){for(let i of[n,r.nextSibling,r.previousSibling,r.target])if(!(!(i instanceof HTMLElement)||!i.checkVisibility()))return i.tabIndex<0&&(i.tabIndex=-1),i.focus({preventScroll:!0})}}).observe(document.body,{childList:!0,subtree:!0})}var ph=document.getElementById("app")??document.body;mh();Ka();fh();Ha(o(lh,{}),ph);ch(()=>{Ha(null,ph),Qe.value=""});
